//! A Delaunay triangulation of a rectangle, grown a point at a time (Bowyer and Watson, 1981).
//! Points are whole numbers, so every test is exact.

pub type Point = [i32; 2];

/// Edge `3t + k` of triangle `t` runs from its corner `k` to the next.
type Edge = u32;
const OUTSIDE: Edge = Edge::MAX;

pub struct Delaunay {
    /// Each with a positive [`turn`].
    pub triangles: Vec<[Point; 3]>,
    /// For each edge, the same edge in the triangle on its other side.
    twins: Vec<Edge>,
    /// The triangles that the last point made.
    pub fresh: Vec<u32>,
    /// The outline of the triangles that a new point replaces: each edge's ends, and its twin.
    outline: Vec<(Point, Point, Edge)>,
}

/// Twice the signed area of a triangle. Positive is counter-clockwise seen from above.
#[inline(always)]
pub fn turn(a: Point, b: Point, c: Point) -> i32 {
    (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])
}

fn is_in_circle(corners: [Point; 3], point: Point) -> bool {
    let [a, b, c] = corners;
    let lifted = |corner: Point| i64::from((corner[0] - point[0]).pow(2) + (corner[1] - point[1]).pow(2));
    lifted(a) * i64::from(turn(point, b, c))
        + lifted(b) * i64::from(turn(point, c, a))
        + lifted(c) * i64::from(turn(point, a, b))
        > 0
}

impl Delaunay {
    /// The rectangle from (0, 0) to (east, south).
    pub fn new([east, south]: Point) -> Self {
        Self {
            triangles: vec![[[0, 0], [0, south], [east, south]], [[east, south], [east, 0], [0, 0]]],
            twins: vec![OUTSIDE, OUTSIDE, 5, OUTSIDE, OUTSIDE, 2],
            fresh: vec![0, 1],
            outline: Vec::new(),
        }
    }

    fn ends(&self, edge: Edge) -> (Point, Point) {
        let (corners, k) = (&self.triangles[edge as usize / 3], edge as usize % 3);
        (corners[k], corners[(k + 1) % 3])
    }

    /// A triangle that has `point` in it or on it, found by walking from the newest.
    pub fn find(&self, point: Point) -> u32 {
        let mut triangle = self.fresh[0];
        let is_beyond = |&edge: &Edge| turn(self.ends(edge).0, self.ends(edge).1, point) < 0;
        while let Some(edge) = (3 * triangle..3 * triangle + 3).find(is_beyond) {
            triangle = self.twins[edge as usize] / 3;
        }
        triangle
    }

    /// Adds a point of `triangle`. All triangles whose circle holds it give way to a fan around it.
    pub fn insert(&mut self, point: Point, triangle: u32) {
        self.outline.clear();
        self.fresh.clear();
        self.fresh.push(triangle);
        (0..3).for_each(|k| self.widen(3 * triangle + k, point));

        while self.fresh.len() < self.outline.len() {
            self.fresh.push(self.triangles.len() as u32);
            self.triangles.push([point; 3]);
            self.twins.extend([OUTSIDE; 3]);
        }
        let mut before = self.outline.len() - 1;
        for (i, &(from, to, twin)) in self.outline.iter().enumerate() {
            let (edge, previous) = (3 * self.fresh[i], 3 * self.fresh[before]);
            self.triangles[edge as usize / 3] = [from, to, point];
            self.twins[edge as usize] = twin;
            if twin != OUTSIDE {
                self.twins[twin as usize] = edge;
            }
            // The fan of a point on the border has a gap.
            let joins = self.outline[before].1 == from;
            self.twins[edge as usize + 2] = if joins { previous + 1 } else { OUTSIDE };
            self.twins[previous as usize + 1] = if joins { edge + 2 } else { OUTSIDE };
            before = i;
        }
    }

    /// Takes in the triangle beyond `edge` if it must go. This meets the outline's edges in order.
    fn widen(&mut self, edge: Edge, point: Point) {
        let twin = self.twins[edge as usize];
        if twin != OUTSIDE && is_in_circle(self.triangles[twin as usize / 3], point) {
            self.fresh.push(twin / 3);
            self.widen(twin / 3 * 3 + (twin + 1) % 3, point);
            self.widen(twin / 3 * 3 + (twin + 2) % 3, point);
        } else {
            let (from, to) = self.ends(edge);
            if turn(from, to, point) > 0 {
                self.outline.push((from, to, twin));
            }
        }
    }
}
