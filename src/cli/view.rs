//! The view's flags, which the window and `render` take.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use orogen::{
    Message, Result,
    document::{
        Document, VIEW_SETTINGS, View, ViewSetting,
        view_settings::{HORIZON, LOOK_AT},
    },
    recipe::Edges,
};

pub struct ViewArgs {
    /// In the order of [`VIEW_SETTINGS`], however they were typed.
    flags: Vec<(&'static ViewSetting, String)>,
}

impl ViewArgs {
    pub fn has_flags(&self) -> bool {
        !self.flags.is_empty()
    }

    fn has(&self, setting: &ViewSetting) -> bool {
        self.flags.iter().any(|(given, _)| *given == setting)
    }

    /// Puts the flags on top of the document's view, and refuses one that would show no land.
    pub fn apply(&self, document: &mut Document) -> Result<()> {
        let recipe = document.recipe.resolve();
        let view = document.view.with_changes(&self.flags, &recipe)?;
        if self.has(&HORIZON)
            && view.look.horizon == Some(true)
            && let Some(reason) = (HORIZON.why_unused)(&recipe)
        {
            return Err(reason.about(HORIZON.name).into());
        }
        let maps_away = if self.has(&LOOK_AT) { view.maps_away(&recipe) } else { 0.0 };
        if maps_away > Edges::FURTHEST as f64 {
            return Err(Message::new("it is over 1,000,000 maps away").about(LOOK_AT.name).into());
        }
        if maps_away > 0.5 && !view.look.shows_horizon(&recipe) {
            let [east, south] = (recipe.layout().metres / 2.0).to_array();
            let reason =
                format!("it is off the map, which reaches {east} m east and {south} m south; try --edges endless");
            return Err(Message::new(reason).about(LOOK_AT.name).into());
        }
        document.view = view;
        Ok(())
    }
}

fn flag(setting: &ViewSetting) -> Arg {
    let flag = Arg::new(setting.name).long(setting.name).help_heading("View");
    let mut help = setting.help.to_owned();
    let Some(form) = setting.form else {
        return flag.help(help).value_name("BOOL").num_args(0..=1).require_equals(true).default_missing_value("true");
    };
    let options = (setting.slot)(&mut View::default()).options();
    if !options.is_empty() {
        help += &format!(" [one of: {}]", options.join(", "));
    }
    if let Some(default) = setting.text(&View::default()) {
        help += &format!(" [default: {default}]");
    }
    flag.help(help).value_name(form).allow_hyphen_values(true)
}

impl Args for ViewArgs {
    fn augment_args(command: Command) -> Command {
        command.args(VIEW_SETTINGS.iter().map(|setting| flag(setting)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ViewArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = |&setting: &&'static ViewSetting| Some((setting, matches.get_one::<String>(setting.name)?.clone()));
        Ok(Self { flags: VIEW_SETTINGS.iter().filter_map(typed).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
