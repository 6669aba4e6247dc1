"""Times one stream-power pass of fastscapelib, with pits resolved."""
import fastscapelib as fs
from common import best, heights

elevation = heights().astype(float)
grid = fs.RasterGrid(list(elevation.shape), [8.0, 8.0], fs.NodeStatus.FIXED_VALUE)
graph = fs.FlowGraph(grid, [fs.SingleFlowRouter(), fs.MSTSinkResolver()])
eroder = fs.SPLEroder(graph, k_coef=2e-4, area_exp=0.5, slope_exp=1, tolerance=1e-5)


def erode():
    graph.update_routes(elevation)
    eroder.erode(elevation, graph.accumulate(1.0), 1e3)


print("RESULT", best(erode))
