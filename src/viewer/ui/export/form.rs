//! The export panel's form. It shows, and passes on, only what suits the format.

use crate::viewer::ui::{
    controls::{self, choice_row, number_row, optional_row, switch_row},
    path_field::PathField,
    theme,
};
use bevy_egui::egui::{ComboBox, TextWrapMode, Ui};
use orogen::{
    Result,
    export::{
        Engine, Export, Output, Tile,
        options::{ExportOption, MAP, MAX_ERROR, MAX_ERRORS, PRINT_BASE, PRINT_WIDTH, RANGE},
    },
    formats::{FORMATS, Format, Print, RECIPE, obj, png},
    grid::HeightRange,
    maps::MapKind,
    value::Limits,
};

#[derive(Clone, PartialEq)]
pub struct Form {
    /// The last that the path named. It stays while a new name is being typed.
    format: &'static Format,
    /// Every option, whether or not it suits the format.
    options: Export,
    takes_tile: bool,
    /// A picture of the view, in place of an export.
    pub takes_screenshot: bool,
}

impl Default for Form {
    fn default() -> Self {
        let options = Export { split: 1, ..Export::default() };
        Self { format: &obj::FORMAT, options, takes_tile: false, takes_screenshot: false }
    }
}

impl Form {
    fn takes(&self, option: &ExportOption) -> bool {
        (option.suits)(self.format, self.options.map)
    }

    /// `heights` is the range of the land on screen, and `tile` the one in view.
    pub fn show(&mut self, ui: &mut Ui, field: &mut PathField, heights: HeightRange, tile: Option<Tile>) {
        self.format_rows(ui, field);
        if self.takes_screenshot || *self.format == RECIPE {
            return;
        }
        if self.takes(&MAP) {
            choice_row(ui, "Map", MAP.help, &mut self.options.map, MapKind::Height);
        }
        if self.takes(&MAX_ERROR) {
            let mut metres = self.options.max_error.unwrap_or(0.0);
            let number = MAX_ERRORS.usually(Limits(0.0, f64::from(heights.span()) / 50.0));
            number_row(ui, "Max error", MAX_ERROR.help, &mut metres, 0.0, number);
            self.options.max_error = (metres > 0.0).then_some(metres);
        }
        if self.takes(&PRINT_WIDTH) {
            let print = &mut self.options.print;
            number_row(ui, "Width", PRINT_WIDTH.help, &mut print.width, Print::default().width, Print::WIDTH);
            number_row(ui, "Base", PRINT_BASE.help, &mut print.base, Print::default().base, Print::BASE);
        }
        self.part_rows(ui, tile);
        if self.takes(&RANGE) {
            self.range_row(ui, heights, self.takes_tile && tile.is_some());
        }
    }

    /// The format, the engine and the path's extension, which are kept in step.
    fn format_rows(&mut self, ui: &mut Ui, field: &mut PathField) {
        let named = Format::of(&field.path()).unwrap_or(self.format);
        self.format = named;
        let is_changed = *named != obj::FORMAT;
        if controls::row(ui, "Format", "The file's extension picks it too.", is_changed, |ui| {
            format_menu(ui, &mut self.format)
        }) {
            self.format = &obj::FORMAT;
        }

        let earlier_engine = self.options.engine;
        let help = "Write the size and row order that a game engine wants.";
        optional_row(ui, "For engine", help, &mut self.options.engine, Engine::Unity);
        let is_map = self.takes(&MAP) && self.options.map != MapKind::Height;
        match self.options.engine.filter(|engine| !is_map && !engine.formats().contains(&self.format)) {
            Some(chosen) if self.options.engine != earlier_engine => self.format = chosen.formats()[0],
            // An engine that reads no PNG heightmap wants a PNG for its splat map.
            Some(_) if self.takes(&MAP) => self.options.map = MapKind::Splat,
            Some(_) => self.options.engine = None,
            None => {}
        }

        self.takes_screenshot &= *self.format == png::FORMAT;
        switch_row(ui, "Screenshot", "Save a picture of the view, as it is on screen.", &mut self.takes_screenshot);
        if self.takes_screenshot {
            self.format = &png::FORMAT;
        }
        if self.format != named {
            field.set(&field.path().with_extension(self.format.name));
        }
    }

    fn part_rows(&mut self, ui: &mut Ui, tile: Option<Tile>) {
        let split = &mut self.options.split;
        let help = "Write this many files across and down. They share their borders.";
        let is_reset = controls::row(ui, "Split", help, *split > 1, |ui| {
            for parts in [1, 2, 4, 8, 16] {
                ui.selectable_value(split, parts, parts.to_string());
            }
        });
        if is_reset {
            *split = 1;
        }
        if let Some(tile) = tile {
            switch_row(
                ui,
                "Tile in view",
                "Write only the part that the camera is on, in more detail.",
                &mut self.takes_tile,
            );
            if self.takes_tile {
                theme::note(ui, format!("--tile {tile}"));
            }
        }
    }

    fn range_row(&mut self, ui: &mut Ui, heights: HeightRange, is_needed: bool) {
        // Tiles match only if they share a range, so one is offered that holds any of them.
        let margin = (heights.span() * 0.5).max(1.0);
        let roomy = HeightRange { low: (heights.low - margin).floor(), high: (heights.high + margin).ceil() };
        let HeightRange { low, high } = self.options.range.unwrap_or(roomy);
        let mut range = [low, high].map(f64::from);
        let mut is_fixed = self.options.range.is_some() || is_needed;
        let is_reset = controls::row(ui, "Fixed range", RANGE.help, is_fixed, |ui| {
            ui.checkbox(&mut is_fixed, "");
            if is_fixed {
                controls::height_range(ui, &mut range);
            }
        });
        let [low, high] = range.map(|metres| metres as f32);
        self.options.range = (is_fixed && !is_reset).then_some(HeightRange { low, high });
    }

    pub fn export(&self, field: &PathField, tile: Option<Tile>) -> Result<Export> {
        let outputs = vec![Output::file(field.path())?];
        Ok(Export { outputs, tile: tile.filter(|_| self.takes_tile), ..self.options.clone() }.without_idle_options())
    }
}

fn format_menu(ui: &mut Ui, chosen: &mut &'static Format) {
    let menu = ComboBox::from_id_salt("format").width(ui.available_width()).height(400.0);
    menu.selected_text(chosen.name.to_uppercase()).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        for format in FORMATS {
            ui.selectable_value(chosen, format, format!("{}: {}", format.name.to_uppercase(), format.help));
        }
    });
}
