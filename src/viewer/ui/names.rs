//! Listing the controls on screen, so that the window's tests can find them by name.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use serde_json::json;
use std::fs;

/// If it names a file, each frame writes the list there as JSON.
const VARIABLE: &str = "OROGEN_CONTROLS";

pub fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os(VARIABLE) else { return };
    let write = move |screen: Single<(&mut EguiContext, &EguiOutput)>| {
        let (mut context, output) = screen.into_inner();
        // These are the names that a screen reader would speak.
        context.get_mut().enable_accesskit();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let controls = nodes.filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            let rect =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|points| points * f64::from(output.pixels_per_point));
            Some(json!({ "role": format!("{:?}", node.role()), "name": node.label().or(node.value()), "rect": rect }))
        });
        fs::write(&path, serde_json::Value::from_iter(controls).to_string()).ok();
    };
    app.add_systems(PostUpdate, write.after(EguiPostUpdateSet::ProcessOutput));
}
