//! How large a terrain the view takes.

use orogen::{
    Message, Result,
    formats::Raster,
    recipe::{
        Recipe, Size,
        parameters::{REFINE, SIZE},
    },
};

/// Along one side. Any base fits, unrefined.
fn most_points(recipe: &Recipe) -> usize {
    if recipe.base.is_some() { Raster::MOST_POINTS as usize } else { Size::LARGEST_IN_WINDOW.points() }
}

pub fn most_refinements(recipe: &Recipe) -> u8 {
    let [across, down] = recipe.layout().cells;
    ((most_points(recipe) - 1) / across.max(down) as usize).ilog2() as u8
}

/// Refuses a recipe that cannot be shown.
pub fn check_fits(recipe: &Recipe) -> Result<()> {
    recipe.check()?;
    let most = most_points(recipe);
    if recipe.map().columns.max(recipe.map().rows) > most {
        let setting = if recipe.base.is_some() { REFINE.name } else { SIZE.name };
        let reason = format!("the view shows at most {most} points a side; `orogen export` writes larger heightmaps");
        return Err(Message::new(reason).about(setting).into());
    }
    Ok(())
}
