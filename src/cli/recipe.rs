//! The recipe flags, which every command takes.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use orogen::recipe::{Field, PARAMETERS, Parameter, Recipe};

pub struct RecipeArgs {
    /// In the order of [`PARAMETERS`], however they were typed.
    flags: Vec<(&'static Parameter, String)>,
}

impl RecipeArgs {
    pub fn recipe(&self) -> orogen::Result<Recipe> {
        self.applied_to(Recipe::default())
    }

    pub fn applied_to(&self, defaults: Recipe) -> orogen::Result<Recipe> {
        let flags: Vec<_> = self.flags.iter().map(|(parameter, text)| (*parameter, text.as_str())).collect();
        defaults.with_flags(&flags)
    }
}

fn flag(parameter: &Parameter) -> Arg {
    let mut defaults = Recipe::default();
    let mut help = parameter.help.to_owned();
    if let Field::Choice(choice) = (parameter.field)(&mut defaults) {
        help += &format!(": {}", choice.options().iter().map(|option| option.0).collect::<Vec<_>>().join(", "));
    }
    if let Some(default) = parameter.text(&defaults) {
        help += &format!(" [default: {default}]");
    }
    let name = parameter.name;
    Arg::new(name).long(name).value_name(parameter.form).help(help).help_heading("Recipe").allow_hyphen_values(true)
}

impl Args for RecipeArgs {
    fn augment_args(command: Command) -> Command {
        command.args(PARAMETERS.iter().map(|parameter| flag(parameter)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RecipeArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed =
            |&parameter: &&'static Parameter| Some((parameter, matches.get_one::<String>(parameter.name)?.clone()));
        Ok(Self { flags: PARAMETERS.iter().filter_map(typed).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
