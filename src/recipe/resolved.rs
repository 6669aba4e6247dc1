//! The values in effect.

use super::{Corners, Edges, Landform, Method, Recipe, Strokes, Surface, unused};
use crate::Message;
use std::ops::Deref;

/// A recipe in which each value that does not apply has been replaced by the one that does.
/// All that makes or shows land reads one of these, and so never asks whether a value applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Resolved(Recipe);

impl Recipe {
    /// The values in effect.
    pub fn resolve(&self) -> Resolved {
        let applies = |why_unused: fn(&Self) -> Option<Message>| why_unused(self).is_none();
        let suits_edges = |corners: &Corners| self.edges != Edges::Wrap || corners.are_equal();
        let share = |why_unused, value| if applies(why_unused) { value } else { 0.0 };
        Resolved(Self {
            method: if self.base.is_some() && self.method == Method::Fourier { Method::Lewis } else { self.method },
            edges: self.edges_in_effect(),
            surface: if applies(unused::surface) { self.surface } else { Surface::Fractal },
            landform: if applies(unused::land) { self.landform } else { Landform::None },
            island: share(unused::island, self.island),
            peaks: share(unused::land, self.peaks),
            erosion: share(unused::erosion, self.erosion),
            gullies: share(unused::land, self.gullies),
            deposits: share(unused::erosion, self.deposits),
            lakes: share(unused::erosion, self.lakes),
            strata: share(unused::land, self.strata),
            strokes: if applies(unused::land) { self.strokes.clone() } else { Strokes::default() },
            corners: self.corners.filter(suits_edges).filter(|_| applies(unused::corners)),
            ..self.clone()
        })
    }
}

impl Resolved {
    /// Whether the surface is itself water.
    pub fn is_ocean(&self) -> bool {
        self.surface == Surface::Waves
    }

    /// Whether opposite borders match.
    pub fn wraps(&self) -> bool {
        self.edges == Edges::Wrap
    }

    /// Whether water runs over the whole land, and leaves rivers in valleys.
    pub fn has_rivers(&self) -> bool {
        // A base has valleys of its own for gullies to drain into.
        self.erosion > 0.0 || self.deposits > 0.0 || self.lakes > 0.0 || self.gullies > 0.0 && self.base.is_none()
    }
}

impl Deref for Resolved {
    type Target = Recipe;

    fn deref(&self) -> &Recipe {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_does_not_apply_gives_way_once_and_for_all() {
        let asked =
            Recipe { edges: Edges::Endless, island: 0.5, peaks: 0.5, surface: Surface::Hills, ..Recipe::default() };
        let resolved = asked.resolve();
        assert_eq!(*resolved, Recipe { island: 0.0, surface: Surface::Fractal, ..asked });
        assert_eq!(resolved.resolve(), resolved);
    }
}
