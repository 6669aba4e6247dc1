//! The export panel's form. It shows, and passes on, only what suits the format.

use crate::viewer::ui::{controls, path_field::PathField, theme};
use bevy_egui::egui::{ComboBox, DragValue, TextWrapMode, Ui};
use orogen::{
    Result,
    export::{Engine, Export, Output, Print, Tile},
    formats::Format,
    grid::HeightRange,
    maps::MapKind,
    recipe::{Choice, Limits, Number},
};
use strum::VariantArray;

#[derive(Clone, Default, PartialEq)]
pub struct Options {
    /// The last that the path named. It stays while a new name is being typed.
    format: Format,
    map: MapKind,
    engine: Option<Engine>,
    /// 0 keeps every point.
    max_error: f64,
    print: Print,
    range: Option<HeightRange>,
    split: u32,
    takes_tile: bool,
    /// A screenshot, in place of a map.
    pub takes_picture: bool,
}

impl Options {
    fn has_16_bits(&self, format: Format) -> bool {
        matches!(format, Format::R16 | Format::Raw) || format == Format::Png && self.map == MapKind::Height
    }

    /// `heights` is the range of the land on screen, and `tile` the one in view.
    pub fn show(&mut self, ui: &mut Ui, field: &mut PathField, heights: HeightRange, tile: Option<Tile>) {
        let (known, engine) = (Format::of(&field.path()).unwrap_or(self.format), self.engine);
        let mut format = known;
        if controls::row(ui, "Format", "The file's extension picks it too.", format != Format::Obj, |ui| {
            format_menu(ui, &mut format)
        }) {
            format = Format::Obj;
        }
        controls::optional_row(
            ui,
            "For engine",
            "Write the size and row order that a game engine wants.",
            &mut self.engine,
            Engine::Unity,
        );
        let suits = |engine: &Engine| {
            engine.formats().contains(&format) || format == Format::Png && self.map != MapKind::Height
        };
        match self.engine.filter(|engine| !suits(engine)) {
            Some(chosen) if self.engine != engine => format = chosen.formats()[0],
            // An engine that reads no PNG heightmap wants a PNG for its splat map.
            Some(_) if format == Format::Png => self.map = MapKind::Splat,
            Some(_) => self.engine = None,
            None => {}
        }
        self.format = format;
        if format != known {
            field.set(&field.path().with_extension(format.name()));
        }

        let took_picture = self.takes_picture && format == Format::Png;
        self.takes_picture = took_picture;
        controls::switch_row(
            ui,
            "Screenshot",
            "Save a picture of the view, as it is on screen.",
            &mut self.takes_picture,
        );
        if self.takes_picture && !took_picture {
            field.set(&field.path().with_extension("png"));
        }
        if self.takes_picture || format == Format::Toml {
            return;
        }
        if format == Format::Png {
            controls::choice_row(ui, "Map", "What the picture holds.", &mut self.map, MapKind::Height);
        }
        if format.is_mesh() {
            let number =
                Number { limits: Limits(0.0, 1e6), usual: Limits(0.0, f64::from(heights.span()) / 50.0), unit: "m" };
            controls::number_row(
                ui,
                "Max error",
                "Use fewer triangles, with no point further than this from them.",
                &mut self.max_error,
                0.0,
                number,
            );
        }
        if format == Format::Stl {
            let (usual, millimetres) = (Print::default(), |limits, usual| Number { limits, usual, unit: "mm" });
            controls::number_row(
                ui,
                "Width",
                "The print's width.",
                &mut self.print.width,
                usual.width,
                millimetres(Print::WIDTHS, Limits(30.0, 300.0)),
            );
            let help = "The thickness under the lowest point.";
            controls::number_row(
                ui,
                "Base",
                help,
                &mut self.print.base,
                usual.base,
                millimetres(Print::BASES, Limits(1.0, 14.0)),
            );
        }
        self.extent(ui, format, heights, tile);
    }

    fn extent(&mut self, ui: &mut Ui, format: Format, heights: HeightRange, tile: Option<Tile>) {
        self.split = self.split.max(1);
        let help = "Write this many files across and down. They share their borders.";
        if controls::row(ui, "Split", help, self.split > 1, |ui| {
            [1, 2, 4, 8, 16]
                .into_iter()
                .for_each(|parts| _ = ui.selectable_value(&mut self.split, parts, parts.to_string()))
        }) {
            self.split = 1;
        }
        if let Some(tile) = tile {
            controls::switch_row(
                ui,
                "Tile in view",
                "Write only the part that the camera is on, in more detail.",
                &mut self.takes_tile,
            );
            if self.takes_tile {
                theme::note(ui, format!("--tile {tile}"));
            }
        }
        if self.has_16_bits(format) {
            // Tiles match only if they share a range, so one is offered that holds any of them.
            let margin = heights.span() * 0.5;
            let roomy = HeightRange { low: (heights.low - margin).floor(), high: (heights.high + margin).ceil() };
            let mut is_fixed = self.range.is_some() || self.takes_tile && tile.is_some();
            let is_reset = controls::row(
                ui,
                "Fixed range",
                "The metres of 0 and 65535. If not fixed, the lowest and highest point.",
                is_fixed,
                |ui| {
                    ui.checkbox(&mut is_fixed, "");
                    if let Some(HeightRange { low, high }) = &mut self.range {
                        ui.add(DragValue::new(low).suffix(" m"));
                        ui.add(DragValue::new(high).suffix(" m"));
                    }
                },
            );
            self.range = (is_fixed && !is_reset).then(|| self.range.unwrap_or(roomy));
        }
    }

    pub fn export(&self, field: &PathField, tile: Option<Tile>) -> Result<Export> {
        let output = Output::file(field.path())?;
        let format = output.format;
        Ok(Export {
            outputs: vec![output],
            map: if format == Format::Png { self.map } else { MapKind::Height },
            engine: self.engine,
            max_error: (format.is_mesh() && self.max_error > 0.0).then_some(self.max_error),
            print: if format == Format::Stl { self.print } else { Print::default() },
            range: self.range.filter(|_| self.has_16_bits(format)),
            split: self.split,
            tile: tile.filter(|_| self.takes_tile),
        })
    }
}

fn format_menu(ui: &mut Ui, format: &mut Format) {
    let menu = ComboBox::from_id_salt("format").width(ui.available_width()).height(400.0);
    menu.selected_text(format.name().to_uppercase()).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        for (&option, (name, help)) in Format::VARIANTS.iter().zip(format.options()) {
            ui.selectable_value(format, option, format!("{}: {help}", name.to_uppercase()));
        }
    });
}
