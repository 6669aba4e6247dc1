//! Surveying the land as it would be with no strokes. The sea goes by that, so no stroke moves it.

use crate::{
    Progress, Result,
    grid::Region,
    terrain::{
        Survey,
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub struct Sounding {
    /// The stages that follow the strokes.
    pub wearing: Vec<Arc<dyn Stage>>,
}

impl Stage for Sounding {
    fn build(&self, below: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>> {
        let mut undrawn = below.clone();
        for stage in &self.wearing {
            undrawn.layers.push(stage.build(&undrawn, progress)?);
        }
        Ok(Arc::new(Sounded(undrawn.survey())))
    }

    fn is_slow(&self) -> bool {
        self.wearing.iter().any(|stage| stage.is_slow())
    }

    fn stand_in(&self) -> Option<Arc<dyn Stage>> {
        Some(Arc::new(Self { wearing: self.wearing.iter().filter(|stage| !stage.is_slow()).cloned().collect() }))
    }
}

#[derive(Debug)]
struct Sounded(Survey);

impl Layer for Sounded {
    fn apply(&self, _: Region, _: &mut [f32]) {}

    fn sounding(&self) -> Option<&Survey> {
        Some(&self.0)
    }
}
