"""Times trimesh from a grid mesh's arrays to a GLB file with normals and colours."""
import tempfile

import numpy as np
import trimesh
from common import best, heights

grid = heights()
side = len(grid)
z, x = np.mgrid[:side, :side]
vertices = np.stack([x, grid, z], -1).reshape(-1, 3)
corner = (z * side + x)[:-1, :-1].ravel()
faces = np.concatenate([np.stack([corner, corner + side, corner + 1], 1), np.stack([corner + 1, corner + side, corner + side + 1], 1)])
colours = np.full((len(vertices), 4), 200, np.uint8)


def export():
    with tempfile.TemporaryFile() as file:
        file.write(trimesh.Trimesh(vertices, faces, vertex_colors=colours, process=False).export(file_type="glb", include_normals=True))


print("RESULT", best(export))
