"""Times Blender's OBJ exporter on a mesh that Orogen wrote."""
import os
import sys
import time

import bpy

path = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath=path)
times = []
for _ in range(3):
    os.remove(path)
    start = time.perf_counter()
    bpy.ops.wm.obj_export(filepath=path, export_colors=True, export_normals=True, export_uv=False, export_materials=False)
    times.append(time.perf_counter() - start)
print("RESULT", min(times))
