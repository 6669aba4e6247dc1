//! The point being explained. The 3D view, the diagram and the caption all draw from this.

use crate::viewer::{land::Land, ui::scene::Scene};
use orogen::{
    lesson::{Arithmetic, Moment, Partial, Point, Shown},
    recipe::Resolved,
};
use std::{collections::HashSet, sync::Arc};

/// Taken from the land on screen and not from the player, so that marks never run ahead of it.
pub struct Focus {
    pub land: Arc<Land>,
    pub partial: Arc<Partial>,
    /// The level of the lesson's grid.
    pub level: u8,
    pub arithmetic: Arithmetic,
    pub shown: Shown,
    /// Of a point that was clicked.
    pub ancestors: Option<HashSet<Point>>,
}

impl Focus {
    pub fn of(scene: &Scene) -> Option<Self> {
        let player = scene.editor.lesson.player.as_ref()?;
        let land = scene.panes.land()?.clone();
        let partial = land.partial.clone()?;
        let Partial { terrain, moment } = &*partial;
        let picked = scene.editor.lesson.picked.filter(|&point| moment.phase_of(point).is_some());
        let point = picked.unwrap_or_else(|| player.current(moment));
        let arithmetic = Arithmetic::of(terrain, moment.order, point);
        let ancestors = picked.map(|point| Arithmetic::ancestors(terrain, moment.order, point));
        let level = player.level().max(moment.step.level());
        Some(Self { shown: arithmetic.shown(), level, arithmetic, ancestors, land, partial })
    }

    pub fn moment(&self) -> &Moment {
        &self.partial.moment
    }

    pub fn recipe(&self) -> &Resolved {
        &self.land.subject.recipe
    }

    /// How far the point has come, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.moment().phase_of(self.arithmetic.point).unwrap_or(1.0)
    }

    pub fn is_parent(&self, point: Point) -> bool {
        self.arithmetic.parents.iter().any(|parent| parent.point == point)
    }
}
