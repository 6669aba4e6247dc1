"""Times pydelatin at 0.5% of the height range."""
import numpy as np
from common import best, heights
from pydelatin import Delatin

grid = heights()


def simplify():
    return Delatin(grid, max_error=float(np.ptp(grid)) * 0.005)


print("RESULT", best(simplify), len(simplify().triangles))
