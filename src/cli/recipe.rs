//! The recipe flags, which every command takes.

use super::{parsers::one_of, terminal};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use orogen::{
    Error, Message, Progress, Result,
    document::{self, BaseHints, Document, Opened, Preset},
    formats::{self, Encoding},
    import,
    recipe::{PARAMETERS, Parameter, Recipe, Slot},
};
use std::path::PathBuf;

const HEADING: &str = "Recipe";

pub struct RecipeArgs {
    pub file: Option<PathBuf>,
    preset: Option<Preset>,
    base: BaseHints,
    /// In the order of [`PARAMETERS`], however they were typed.
    flags: Vec<(&'static Parameter, String)>,
}

impl RecipeArgs {
    #[cfg(feature = "viewer")]
    pub fn has_flags(&self) -> bool {
        self.preset.is_some() || self.base.path.is_some() || self.base.format.is_some() || !self.flags.is_empty()
    }

    pub fn has(&self, parameter: &Parameter) -> bool {
        self.flags.iter().any(|(given, _)| *given == parameter)
    }

    /// The file's document, the preset or the default, with the flags on top.
    pub fn open(&self) -> Result<Opened> {
        let mut opened = self.with_base()?;
        if self.base.format.is_some() && opened.document.recipe.base.is_none() {
            return Err(Message::new("it does not apply: there is no base").about("base-format").see("base").into());
        }
        opened.document.recipe = opened.document.recipe.with_changes(&self.flags)?;
        Ok(opened)
    }

    /// Like [`open`](Self::open), and says what it made of a base.
    pub fn document(&self) -> Result<Document> {
        let Opened { document, warning } = self.open()?;
        let description = document.recipe.base.as_ref().map(|base| base.describe(document.recipe.extent));
        for message in description.iter().chain(&warning) {
            terminal::remark(format_args!("{}.", terminal::worded(message)));
        }
        Ok(document)
    }

    fn with_base(&self) -> Result<Opened> {
        let progress = &Progress::default();
        let start = |hints: &BaseHints| match &self.file {
            Some(file) => document::open_with(file, hints, progress),
            None => Ok(self.preset.map(Preset::document).unwrap_or_default().into()),
        };
        let Some(base) = &self.base.path else { return start(&self.base) };
        // The file's own base is read too, if it can be, to tell the user's values from its defaults.
        let mut document = match start(&BaseHints::default()) {
            Err(Error::Base { .. } | Error::Ambiguous { .. }) => return start(&self.base),
            opened => opened?.document,
        };
        if self.preset.is_some() {
            // A preset's scale is not the user's choice, and would not suit the base.
            document.recipe = document.recipe.with_usual_scale();
        }
        document.recipe = document.recipe.with_base(Some(import::open(base, self.base.format, progress)?));
        Ok(document.into())
    }
}

fn flag(parameter: &Parameter) -> Arg {
    let mut defaults = Recipe::default();
    let mut help = parameter.help.to_owned();
    if let Slot::Choice(choice) = (parameter.slot)(&mut defaults) {
        let names: Vec<_> = choice.options().into_iter().map(|(name, _)| name).collect();
        help += &format!(": {}", names.join(", "));
    }
    if let Some(default) = parameter.text(&defaults) {
        help += &format!(" [default: {default}]");
    }
    let name = parameter.name;
    Arg::new(name).long(name).value_name(parameter.form).help(help).help_heading(HEADING).allow_hyphen_values(true)
}

impl Args for RecipeArgs {
    fn augment_args(command: Command) -> Command {
        let file = Arg::new("file")
            .value_name("RECIPE.toml")
            .value_parser(value_parser!(PathBuf))
            .help("A saved recipe, which the flags override, or a heightmap to start from");
        let preset = Arg::new("preset")
            .long("preset")
            .value_name("NAME")
            .value_parser(one_of::<Preset>())
            .ignore_case(true)
            .conflicts_with("file")
            .help("A built-in recipe to start from")
            .help_heading(HEADING);
        let base = Arg::new("base")
            .long("base")
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .allow_hyphen_values(true)
            .help(format!(
                "Start from a heightmap: {}. Its extent, roughness, amplitude and sea become the defaults",
                formats::readable()
            ))
            .help_heading(HEADING);
        let format = Arg::new("base-format")
            .long("base-format")
            .value_name("FORMAT")
            .value_parser(one_of::<Encoding>())
            .ignore_case(true)
            .help("How the base stores its heights, for a raw file or a colour picture")
            .help_heading(HEADING);
        command.args([preset, file, base, format]).args(PARAMETERS.iter().map(|parameter| flag(parameter)))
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
            file: matches.get_one("file").cloned(),
            preset: matches.get_one("preset").copied(),
            base: BaseHints { path: matches.get_one("base").cloned(), format: matches.get_one("base-format").copied() },
            flags: PARAMETERS.iter().filter_map(typed).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
