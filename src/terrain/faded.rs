//! Fading a layer in, so that its slider starts from the land as it was.

use super::{spare::with_spare, stack::Layer, water::Waters};
use crate::{grid::Region, smoothstep};
use std::sync::Arc;

/// Even the weakest erosion fills every pit and calms the fine detail. So up to this strength it is faded in.
pub const FADED_IN: f32 = 0.1;

/// How far a layer is faded in at `strength`, from 0 to 1.
pub fn share_at(strength: f32) -> f32 {
    smoothstep(0.0, FADED_IN, strength)
}

/// A `share` of the way from the heights under `layer` to its own.
pub fn faded(layer: impl Layer + 'static, share: f32) -> Arc<dyn Layer> {
    if share == 1.0 { Arc::new(layer) } else { Arc::new(Faded { layer, share }) }
}

#[derive(Debug)]
struct Faded<L> {
    layer: L,
    share: f32,
}

impl<L: Layer> Layer for Faded<L> {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        with_spare(region, |changed| {
            changed.copy_from_slice(heights);
            self.layer.apply(region, changed);
            for (height, changed) in heights.iter_mut().zip(changed) {
                *height += (*changed - *height) * self.share;
            }
        });
    }

    fn moves_points(&self) -> bool {
        self.layer.moves_points()
    }

    fn waters(&self) -> Option<&Arc<Waters>> {
        self.layer.waters()
    }
}
