//! A recipe as a list of changes to the default one, and back.

use super::{
    Base, Method, PARAMETERS, Parameter, Recipe, Size, Slot, Strokes,
    parameters::{CORNERS, METHOD, REFINE, SHAPING, SIZE},
};
use crate::{Message, Result, grid::MAX_LEVEL, message::message};

impl Recipe {
    /// The default recipe for this one's base.
    fn unchanged(&self) -> Self {
        let base = self.base.clone().map(Base::as_found);
        Self::default().with_base(base)
    }

    /// A recipe that has `parameter` as `start` had it, but for what follows from those that are set before it.
    pub fn with_first_value_of(&self, parameter: &Parameter, start: &Self) -> Self {
        let file = |recipe: &Self| recipe.base.as_ref().map(|base| base.path.clone());
        let mut defaults = if file(self) == file(start) { start.clone() } else { self.unchanged() };
        for earlier in PARAMETERS.iter().take_while(|earlier| **earlier != parameter) {
            earlier.copy(self, &mut defaults);
        }
        defaults
    }

    /// With every kind of shaping off, and nothing drawn.
    pub fn unshaped(mut self) -> Self {
        for parameter in SHAPING {
            parameter.copy(&Self::default(), &mut self);
        }
        Self { strokes: Strokes::default(), ..self }
    }

    /// The fewest changes that give this terrain, once its base is opened.
    pub fn changes(&self) -> Vec<(&'static Parameter, String)> {
        let wanted = self.resolve();
        let mut so_far = self.unchanged();
        let mut changes = Vec::new();
        for &parameter in PARAMETERS.iter().filter(|parameter| parameter.applies_to(self)) {
            if let Some(text) = parameter.text(&wanted)
                && parameter.text(&so_far).as_ref() != Some(&text)
            {
                parameter.copy(&wanted, &mut so_far);
                changes.push((parameter, text));
            }
        }
        changes
    }

    /// Makes `changes`, and refuses one that would have no effect: whoever typed it expects some.
    pub fn with_changes(mut self, changes: &[(&Parameter, impl AsRef<str>)]) -> Result<Self> {
        for (parameter, text) in changes {
            parameter.set(&mut self, text.as_ref()).map_err(|cause| Message::new(cause).about(parameter.name))?;
        }
        for (parameter, _) in changes {
            if let Some(reason) = self.why_in_vain(parameter) {
                return Err(reason.about(parameter.name).into());
            }
        }
        self.check()?;
        Ok(self)
    }

    fn why_in_vain(&self, parameter: &Parameter) -> Option<Message> {
        let is_overruled = parameter.text(self) != parameter.text(&self.resolve());
        // Naming what is in effect anyway, such as wrap edges for Fourier or an erosion of 0, is no mistake.
        let can_agree = matches!((parameter.slot)(&mut self.clone()), Slot::Choice(_)) || SHAPING.contains(&parameter);
        match (parameter.why_unused)(self) {
            Some(reason) if is_overruled || !can_agree => Some(reason.within("it does not apply")),
            None if is_overruled && *parameter == METHOD => {
                Some(message!("fourier cannot start from a base; use diamond-square or lewis"))
            }
            None if is_overruled && *parameter == CORNERS => {
                Some(message!("with wrap edges the four corners are one point; give four equal heights"))
            }
            _ => None,
        }
    }

    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
        let most_refinements = MAX_LEVEL - self.layout().level;
        if self.base.is_some() && self.refine > most_refinements {
            return Err(message!("this base can be refined at most {most_refinements} times")
                .about(REFINE.name)
                .into());
        }
        let most = Size::LARGEST_IN_WINDOW;
        if self.resolve().method == Method::Fourier && self.size > most {
            let reason = message!("fourier holds the whole grid, so it takes at most {most}; use that, or lewis");
            return Err(reason.about(SIZE.name).see(METHOD.name).into());
        }
        if let Some(reason) = self.strokes.why_too_many() {
            return Err(Message::new(reason).into());
        }
        for (number, stroke) in (1..).zip(self.strokes.iter()) {
            stroke.check().map_err(|(key, cause)| message!("stroke {number}: {key}: {cause}"))?;
        }
        let mut copy = self.clone();
        for parameter in PARAMETERS {
            if let Some(text) = parameter.text(self) {
                (parameter.slot)(&mut copy).fill(&text).map_err(|cause| Message::new(cause).about(parameter.name))?;
            }
        }
        Ok(())
    }
}
