//! A Delaunay triangulation of a rectangle, grown a site at a time (Bowyer and Watson, 1981).
//! Sites are whole numbers, so every test is exact.

/// A place that is, or could become, a corner of triangles: (column, row) in the rectangle.
pub type Site = [i32; 2];

/// Edge `3t + k` of triangle `t` runs from its corner `k` to the next.
type Edge = u32;
/// The twin of an edge on the rectangle's border.
const OUTSIDE: Edge = Edge::MAX;

fn triangle_of(edge: Edge) -> u32 {
    edge / 3
}

fn edges_of(triangle: u32) -> [Edge; 3] {
    [3 * triangle, 3 * triangle + 1, 3 * triangle + 2]
}

/// The edge that comes `steps` later on the way round the same triangle.
fn edge_after(edge: Edge, steps: u32) -> Edge {
    3 * triangle_of(edge) + (edge + steps) % 3
}

/// Triangles that cover the rectangle, and have no site inside the circle through their corners.
pub struct Delaunay {
    /// Each with a positive [`turn`].
    pub triangles: Vec<[Site; 3]>,
    /// For each edge, the same edge in the triangle on its other side.
    twins: Vec<Edge>,
    /// The triangles that the last site made.
    pub fresh: Vec<u32>,
    /// The outline of the triangles that a new site replaces, in order.
    outline: Vec<OutlineEdge>,
}

/// An edge that stays when the triangle on its inner side is replaced.
#[derive(Clone, Copy)]
struct OutlineEdge {
    from: Site,
    to: Site,
    twin: Edge,
}

/// Twice the signed area of a triangle. Positive is counter-clockwise seen from above.
#[inline(always)]
pub fn turn(a: Site, b: Site, c: Site) -> i32 {
    (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])
}

/// Whether `site` is strictly inside the circle through a triangle's corners.
fn is_in_circle([a, b, c]: [Site; 3], site: Site) -> bool {
    let squared_distance = |corner: Site| i64::from((corner[0] - site[0]).pow(2) + (corner[1] - site[1]).pow(2));
    let determinant = squared_distance(a) * i64::from(turn(site, b, c))
        + squared_distance(b) * i64::from(turn(site, c, a))
        + squared_distance(c) * i64::from(turn(site, a, b));
    determinant > 0
}

impl Delaunay {
    /// The rectangle from (0, 0) to (east, south).
    pub fn new([east, south]: Site) -> Self {
        Self {
            triangles: vec![[[0, 0], [0, south], [east, south]], [[east, south], [east, 0], [0, 0]]],
            // Edges 2 and 5 are the diagonal.
            twins: vec![OUTSIDE, OUTSIDE, 5, OUTSIDE, OUTSIDE, 2],
            fresh: vec![0, 1],
            outline: Vec::new(),
        }
    }

    fn ends(&self, edge: Edge) -> [Site; 2] {
        let corners = &self.triangles[triangle_of(edge) as usize];
        let k = edge as usize % 3;
        [corners[k], corners[(k + 1) % 3]]
    }

    /// A triangle that has `site` in it or on it, found by walking from the newest.
    pub fn find(&self, site: Site) -> u32 {
        let is_in_the_way = |&edge: &Edge| {
            let [from, to] = self.ends(edge);
            turn(from, to, site) < 0
        };
        let mut triangle = self.fresh[0];
        while let Some(edge) = edges_of(triangle).into_iter().find(is_in_the_way) {
            triangle = triangle_of(self.twins[edge as usize]);
        }
        triangle
    }

    /// Adds a site of `triangle`. All triangles whose circle holds it give way to a fan around it.
    pub fn insert(&mut self, site: Site, triangle: u32) {
        self.outline.clear();
        self.fresh.clear();
        self.fresh.push(triangle);
        for edge in edges_of(triangle) {
            self.widen(edge, site);
        }
        // The fan takes over the numbers of the triangles that it replaces, and needs one or two more.
        while self.fresh.len() < self.outline.len() {
            self.fresh.push(self.triangles.len() as u32);
            self.triangles.push([site; 3]);
            self.twins.extend([OUTSIDE; 3]);
        }
        self.fill_outline(site);
    }

    /// Takes in the triangle beyond `edge` if it must go. This meets the outline's edges in order.
    fn widen(&mut self, edge: Edge, site: Site) {
        let twin = self.twins[edge as usize];
        if twin != OUTSIDE && is_in_circle(self.triangles[triangle_of(twin) as usize], site) {
            self.fresh.push(triangle_of(twin));
            self.widen(edge_after(twin, 1), site);
            self.widen(edge_after(twin, 2), site);
        } else {
            let [from, to] = self.ends(edge);
            // A site on the border makes no triangle with the edge that it lies on.
            if turn(from, to, site) > 0 {
                self.outline.push(OutlineEdge { from, to, twin });
            }
        }
    }

    /// Makes a triangle from each edge of the outline to `site`, and links it to its neighbours.
    fn fill_outline(&mut self, site: Site) {
        let mut previous = self.outline.len() - 1;
        for (i, &OutlineEdge { from, to, twin }) in self.outline.iter().enumerate() {
            let triangle = self.fresh[i];
            self.triangles[triangle as usize] = [from, to, site];

            let [rim, _, outward] = edges_of(triangle);
            self.twins[rim as usize] = twin;
            if twin != OUTSIDE {
                self.twins[twin as usize] = rim;
            }

            // It shares a spoke with the triangle before, except at the gap in a border site's fan.
            let [_, inward, _] = edges_of(self.fresh[previous]);
            let joins = self.outline[previous].to == from;
            self.twins[outward as usize] = if joins { inward } else { OUTSIDE };
            self.twins[inward as usize] = if joins { outward } else { OUTSIDE };
            previous = i;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_cover_the_rectangle_and_their_circles_stay_empty() {
        // Inside, on the first diagonal, and on two borders.
        let sites = [[2, 5], [6, 4], [5, 0], [9, 2], [0, 3], [7, 7], [3, 1]];
        let mut mesh = Delaunay::new([12, 8]);
        for site in sites {
            mesh.insert(site, mesh.find(site));
        }
        let mut twice_the_area = 0;
        for &[a, b, c] in &mesh.triangles {
            assert!(turn(a, b, c) > 0);
            assert!(!sites.iter().any(|&site| is_in_circle([a, b, c], site)));
            twice_the_area += turn(a, b, c);
        }
        assert_eq!(twice_the_area, 2 * 12 * 8);
        // The first two, two more for each site inside, and one more for each on the border.
        assert_eq!(mesh.triangles.len(), 2 + 2 * 5 + 2);
    }
}
