//! The one table of which export options suit which files. The command line refuses an option that
//! suits none of its files, and the panel hides it.

#![expect(missing_docs, reason = "each option's `help` is its documentation")]

use super::Export;
use crate::{
    Result,
    formats::{Format, Print, Writer, png},
    maps::MapKind,
    message::message,
    value::{Limits, Number, Unit},
};

pub struct ExportOption {
    /// With dashes before it, its flag.
    pub name: &'static str,
    pub help: &'static str,
    /// Whether it has an effect on a file of this format, when PNGs hold this map.
    pub suits: fn(&Format, MapKind) -> bool,
    /// The same, in words.
    suited: &'static str,
    /// Puts it back to its default.
    clear: fn(&mut Export),
}

static OPTIONS: &[&ExportOption] = &[&MAP, &MAX_ERROR, &PRINT_WIDTH, &PRINT_BASE, &RANGE];

pub static MAP: ExportOption = ExportOption {
    name: "map",
    help: "What a .png holds",
    suits: |format, _| *format == png::FORMAT,
    suited: "a .png",
    clear: |export| export.map = MapKind::Height,
};

pub static MAX_ERROR: ExportOption = ExportOption {
    name: "max-error",
    help: "Simplify a mesh, with no grid point more than this many metres above or below it",
    suits: |format, _| format.is_mesh(),
    suited: "a mesh, such as an .obj",
    clear: |export| export.max_error = None,
};

pub const MAX_ERRORS: Number = Number::new(Limits(0.0, 1e6), Unit::Metres);

pub static PRINT_WIDTH: ExportOption = ExportOption {
    name: "print-width",
    help: "A print's width, in millimetres",
    suits: |format, _| matches!(format.writer, Writer::Solid(_)),
    suited: "an .stl",
    clear: |export| export.print.width = Print::default().width,
};

pub static PRINT_BASE: ExportOption = ExportOption {
    name: "print-base",
    help: "A print's thickness under its lowest point, in millimetres",
    clear: |export| export.print.base = Print::default().base,
    ..PRINT_WIDTH
};

pub static RANGE: ExportOption = ExportOption {
    name: "range",
    help: "The metres of 0 and 65535 in a 16-bit heightmap. If not given, the lowest and highest point written",
    suits: |format, map| {
        matches!(format.writer, Writer::Shades(_)) && (*format != png::FORMAT || map == MapKind::Height)
    },
    suited: "a 16-bit heightmap, such as a .png",
    clear: |export| export.range = None,
};

impl Export {
    /// Whether `option` has an effect on any of the files.
    pub fn takes(&self, option: &ExportOption) -> bool {
        self.outputs.iter().any(|output| (option.suits)(output.format, self.map))
    }

    /// With only the options that have an effect.
    pub fn without_idle_options(mut self) -> Self {
        for option in OPTIONS {
            if !self.takes(option) {
                (option.clear)(&mut self);
            }
        }
        self
    }

    pub(super) fn refuse_idle_options(&self) -> Result<()> {
        for option in OPTIONS.iter().filter(|option| !self.takes(option)) {
            let mut cleared = self.clone();
            (option.clear)(&mut cleared);
            if cleared != *self {
                let reason = message!("it applies only to {}; add such an output, or leave it out", option.suited);
                return Err(reason.about(option.name).into());
            }
        }
        Ok(())
    }
}
