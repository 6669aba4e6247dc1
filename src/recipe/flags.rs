//! From flags to a recipe, and back.

use super::{Field, Method, PARAMETERS, Parameter, Recipe, Size, parameters};
use crate::{Error, Result, error::refuse, grid::MAX_LEVEL};

impl Recipe {
    /// The shortest command that opens this terrain, quoted for a POSIX shell.
    pub fn command(&self) -> String {
        let (wanted, mut so_far, mut flags) = (self.in_effect(), Self::default(), vec!["orogen".to_owned()]);
        for parameter in PARAMETERS.iter().filter(|parameter| (parameter.obstacle)(self).is_none()) {
            // Copying a base brings its range along, but naming its file does not.
            let is_needed = parameter.text(&wanted) != parameter.text(&so_far) || **parameter == parameters::BASE_RANGE;
            if let Some(text) = parameter.text(&wanted).filter(|_| is_needed) {
                parameter.copy(&wanted, &mut so_far);
                flags.extend([format!("--{}", parameter.name), text]);
            }
        }
        // Only a NUL cannot be quoted, and no path has one.
        shlex::try_join(flags.iter().map(String::as_str)).unwrap_or_default()
    }

    /// Applies flags, and refuses one that would have no effect: whoever typed it expects some.
    pub fn with_flags(mut self, flags: &[(&Parameter, &str)]) -> Result<Self> {
        for (parameter, text) in flags {
            parameter.set(&mut self, text).map_err(|cause| bad_flag(parameter, &cause))?;
        }
        let in_effect = self.in_effect();
        for (parameter, _) in flags {
            let is_overruled = parameter.text(&self) != parameter.text(&in_effect);
            // Naming what is in effect anyway, as in `--edges wrap` for Fourier or `--erosion 0`, is no mistake.
            let is_choice =
                matches!((parameter.field)(&mut self), Field::Choice(_)) || parameters::SHAPING.contains(parameter);
            match (parameter.obstacle)(&self) {
                Some(reason) if is_overruled || !is_choice => refuse!("--{} does not apply: {reason}", parameter.name),
                None if is_overruled && is_choice => {
                    refuse!("--method fourier cannot start from a base; use diamond-square or lewis")
                }
                None if is_overruled => {
                    refuse!("--corners: with wrap edges the four corners are one point; give four equal heights")
                }
                _ => {}
            }
        }
        self.check()?;
        Ok(self)
    }

    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
        let most = Size::LARGEST_IN_WINDOW;
        if self.map().level > MAX_LEVEL {
            refuse!("--refine: this base can be refined at most {} times", MAX_LEVEL - self.layout().level);
        }
        if self.in_effect().method == Method::Fourier && self.size > most {
            refuse!("--size: fourier holds the whole grid, so it takes at most {most}; use that, or --method lewis");
        }
        let mut copy = self.clone();
        // A base was checked when it was read.
        for parameter in PARAMETERS.iter().filter(|parameter| !parameter.name.starts_with("base")) {
            if let Some(text) = parameter.text(self) {
                parameter.set(&mut copy, &text).map_err(|cause| bad_flag(parameter, &cause))?;
            }
        }
        Ok(())
    }
}

fn bad_flag(parameter: &Parameter, cause: &str) -> Error {
    if *parameter == parameters::BASE {
        Error::Read(cause.into())
    } else {
        Error::Usage(format!("--{}: {cause}", parameter.name))
    }
}
