//! The values in effect.

use super::{Corners, Edges, Method, Recipe, Surface, unused};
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
        Resolved(Self {
            method: if self.base.is_some() && self.method == Method::Fourier { Method::Lewis } else { self.method },
            edges: self.edges_in_effect(),
            surface: if applies(unused::surface) { self.surface } else { Surface::Fractal },
            island: if applies(unused::island) { self.island } else { 0.0 },
            peaks: if applies(unused::land) { self.peaks } else { 0.0 },
            erosion: if applies(unused::erosion) { self.erosion } else { 0.0 },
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

    /// Why the land's rivers cannot be found, if they cannot.
    pub fn why_no_rivers(&self) -> Option<Message> {
        unused::rivers(self)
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
