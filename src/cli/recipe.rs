//! The recipe flags, which every command takes.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use orogen::recipe::{Field, PARAMETERS, Parameter, Preset, Recipe};
use std::path::PathBuf;

pub struct RecipeArgs {
    pub file: Option<PathBuf>,
    preset: Option<Preset>,
    /// In the order of [`PARAMETERS`], however they were typed.
    flags: Vec<(&'static Parameter, String)>,
}

impl RecipeArgs {
    #[cfg(feature = "viewer")]
    pub fn is_empty(&self) -> bool {
        self.file.is_none() && self.preset.is_none() && self.flags.is_empty()
    }

    pub fn has(&self, parameter: &Parameter) -> bool {
        self.flags.iter().any(|(given, _)| *given == parameter)
    }

    /// The file's recipe, the preset or the default, with the flags on top. Says what it made of a base.
    pub fn recipe(&self) -> orogen::Result<Recipe> {
        let flags: Vec<_> = self.flags.iter().map(|(parameter, text)| (*parameter, text.as_str())).collect();
        let recipe = self
            .file
            .as_deref()
            .map_or(Ok(self.preset.map(Preset::recipe).unwrap_or_default()), Recipe::open)?
            .with_flags(&flags)?;
        if let Some(base) = &recipe.base {
            eprintln!("{}", base.describe(recipe.extent));
        }
        Ok(recipe)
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
        let file = Arg::new("file").value_name("RECIPE.toml").value_parser(clap::value_parser!(PathBuf));
        let preset = Arg::new("preset")
            .long("preset")
            .value_name("NAME")
            .value_parser(super::one_of::<Preset>())
            .ignore_case(true);
        command
            .arg(preset.conflicts_with("file").help("A built-in recipe to start from").help_heading("Recipe"))
            .arg(file.help("A saved recipe, which the flags override, or a heightmap to start from"))
            .args(PARAMETERS.iter().map(|parameter| flag(parameter)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RecipeArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed =
            |&parameter: &&'static Parameter| Some((parameter, matches.get_one::<String>(parameter.name)?.clone()));
        Ok(Self {
            preset: matches.get_one("preset").copied(),
            file: matches.get_one("file").cloned(),
            flags: PARAMETERS.iter().filter_map(typed).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
