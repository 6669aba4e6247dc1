"""What the Python peers share."""
import sys
import timeit

import numpy as np


def heights():
    """The square of raw floats named on the command line."""
    flat = np.fromfile(sys.argv[-1], "<f4")
    return flat.reshape(round(len(flat) ** 0.5), -1)


def best(work):
    return min(timeit.repeat(work, number=1, repeat=5))
