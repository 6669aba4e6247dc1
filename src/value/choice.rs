//! One of a few named options.

use strum::{EnumMessage, VariantArray};

/// Any enum that lists and names its variants. A variant's doc comment is its help text.
pub trait Choice {
    /// Every option's name and help text.
    fn options(&self) -> Vec<(&'static str, &'static str)>;

    /// The name of the chosen option.
    fn name(&self) -> &'static str;

    /// Takes a name in any letter case.
    fn choose(&mut self, name: &str) -> Result<(), String>;
}

impl<T: VariantArray + EnumMessage + Copy + Into<&'static str>> Choice for T {
    fn options(&self) -> Vec<(&'static str, &'static str)> {
        T::VARIANTS.iter().map(|option| (option.name(), option.get_documentation().unwrap_or(""))).collect()
    }

    fn name(&self) -> &'static str {
        (*self).into()
    }

    fn choose(&mut self, name: &str) -> Result<(), String> {
        *self = parse_choice(name)?;
        Ok(())
    }
}

/// The option that has `name`, in any letter case.
pub fn parse_choice<T: Choice + VariantArray + Copy>(name: &str) -> Result<T, String> {
    let wanted = name.trim().replace([' ', '_'], "-");
    let found = T::VARIANTS.iter().find(|option| option.name().eq_ignore_ascii_case(&wanted));
    found.copied().ok_or_else(|| {
        let names: Vec<_> = T::VARIANTS.iter().map(Choice::name).collect();
        format!("there is no {name:?}; use one of {}", names.join(", "))
    })
}
