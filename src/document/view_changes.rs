//! A view as a list of changes to the default one, and back.

use super::{
    Aim, VIEW_SETTINGS, View, ViewSetting,
    view_settings::{CAMERA, LOOK_AT, OWN_GRID},
};
use crate::{Message, recipe::Recipe};
use glam::Vec3Swizzles;

impl View {
    /// The changes that give this view.
    pub fn changes(&self) -> Vec<(&'static ViewSetting, String)> {
        // A camera that is given adds detail, unless it is told not to.
        let has_camera = self.camera.aim != Aim::Automatic;
        let is_needed = |setting: &ViewSetting| {
            setting.text(self) != setting.text(&Self::default()) || *setting == OWN_GRID && has_camera
        };
        let needed = VIEW_SETTINGS.iter().filter(|setting| is_needed(setting));
        needed.filter_map(|&setting| Some((setting, setting.text(self)?))).collect()
    }

    /// Makes `changes`, to a view of `recipe`.
    pub fn with_changes(
        mut self,
        changes: &[(&ViewSetting, impl AsRef<str>)],
        recipe: &Recipe,
    ) -> Result<Self, Message> {
        let is_given = |wanted: &ViewSetting| changes.iter().any(|(setting, _)| *setting == wanted);
        if is_given(&CAMERA) || is_given(&LOOK_AT) {
            self.look.refines = true;
            if self.camera.is_framed() {
                self.camera.distance = recipe.extent / 2.0;
            }
        }
        for (setting, text) in changes {
            setting.set(&mut self, text.as_ref()).map_err(|cause| Message::new(cause).about(setting.name))?;
        }
        if is_given(&LOOK_AT) && self.camera.aim == Aim::Ground && self.maps_away(recipe) > 0.5 {
            self.look.horizon.get_or_insert(true);
        }
        Ok(self)
    }

    /// How far the target is from the map's centre, in maps. Past a half, it is off the map.
    pub fn maps_away(&self, recipe: &Recipe) -> f64 {
        (self.camera.target.xz().abs() / recipe.layout().metres).max_element()
    }
}
