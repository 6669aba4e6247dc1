//! From what was asked to a list of files. Whatever cannot be written is refused here, before any work.

use super::{Cut, Export, Output};
use crate::{
    Result,
    error::refuse,
    formats::Format,
    grid::Region,
    maps::MapKind,
    recipe::{Choice, Edges, Recipe, Size, parameters::unless_drainable},
};
use std::fs;

#[derive(Clone, Debug)]
pub struct Planned {
    pub output: Output,
    pub cut: Cut,
    /// What a PNG holds.
    pub map: MapKind,
}

impl Planned {
    /// Whether its heights are shares of a range.
    pub fn needs_range(&self) -> bool {
        matches!(self.output.format, Format::Png | Format::R16 | Format::Raw) && self.map == MapKind::Height
    }

    /// Roughly. A PNG is taken to compress by a third, and a mesh not to be simplified.
    pub fn bytes(&self) -> u64 {
        let per_point = match self.output.format {
            Format::Toml => return 400,
            Format::Obj => 160.0,
            Format::Stl => 100.0,
            Format::Glb => 56.0,
            Format::Exr => 12.0,
            Format::Asc => 8.5,
            Format::R32 | Format::Tif => 4.0,
            Format::R16 | Format::Raw | Format::Ter => 2.0,
            Format::Png if matches!(self.map, MapKind::Height | MapKind::Hillshade) => 1.3,
            Format::Png => 2.0,
        };
        (per_point * self.cut.size().iter().product::<usize>() as f64) as u64
    }
}

impl Export {
    /// `map` is all the points of the ground to be written.
    pub fn plan(&self, recipe: &Recipe, map: Region) -> Result<Vec<Planned>> {
        self.refuse_idle_options()?;
        if let Some(reason) = unless_drainable(recipe).filter(|_| self.map == MapKind::Rivers) {
            refuse!("--map rivers cannot be made: {reason}");
        }
        let whole = self.tile.map_or(Ok(map), |tile| tile.region(recipe, map))?;
        let (parts, cells) = (self.split.max(1) as usize, [whole.columns - 1, whole.rows - 1]);
        if cells.iter().any(|cells| cells % parts != 0) || parts > 256 {
            refuse!(
                "--split {parts} must divide the map's {} × {} cells evenly, and be at most 256",
                cells[0],
                cells[1]
            );
        }
        let mut files = Vec::new();
        for output in &self.outputs {
            let parts = if output.format == Format::Toml { 1 } else { parts };
            if output.is_standard() && (parts > 1 || matches!(output.format, Format::Tif | Format::Exr)) {
                refuse!("standard output cannot take --split, tif or exr; give -o a file's name");
            }
            for [x, y] in Region::spanning(0, [0, 0], [parts as i64 - 1; 2]).places() {
                let [across, down] = cells.map(|cells| (cells / parts) as i64);
                let first = [whole.x + x * across, whole.y + y * down];
                let region = Region::spanning(whole.level, first, [first[0] + across, first[1] + down]);
                let output = if parts > 1 { output.part(x, y) } else { output.clone() };
                files.push(self.plan_file(recipe, output, region)?);
            }
        }
        if self.tile.is_some() && self.range.is_none() && files.iter().any(Planned::needs_range) {
            refuse!(
                "a --tile in a 16-bit format needs --range MIN,MAX, the same for every tile, or they would not match"
            );
        }
        Ok(files)
    }

    fn plan_file(&self, recipe: &Recipe, output: Output, region: Region) -> Result<Planned> {
        let (name, format) = (output.path.display(), output.format);
        if recipe
            .base
            .as_ref()
            .is_some_and(|base| fs::canonicalize(&output.path).is_ok_and(|path| path == base.file.path))
        {
            refuse!("{name} is this terrain's base heightmap; write to another name");
        }
        let map = if format == Format::Png { self.map } else { MapKind::Height };
        let mut cut = Cut::of(region);
        match self.engine {
            Some(engine) if engine.formats().contains(&format) || map != MapKind::Height => {
                cut = engine.adapt(cut, recipe.base.is_some())?
            }
            Some(engine) if format != Format::Toml => {
                let [best, other] = [0, 1].map(|i| engine.formats()[i].name());
                refuse!(
                    "{name}: --for {} writes a heightmap as .{best} or .{other}, or a --map as .png",
                    engine.name()
                );
            }
            _ if matches!(format, Format::Asc | Format::Ter) => cut = cut.with_square_cells(&recipe.layout()),
            _ => cut.drops_last = map.is_texture() && recipe.in_effect().edges == Edges::Wrap,
        }
        cut.south_first |= format == Format::Ter;

        let (points, most) =
            (cut.size()[0].max(cut.size()[1]), if format.is_mesh() { Size::LARGEST_MESH } else { Size::LARGEST });
        if points > most.points() && format != Format::Toml {
            refuse!(
                "{name}: this format holds at most {most} points a side, not {points}; use a smaller size, or --split"
            );
        }
        Ok(Planned { output, cut, map })
    }

    fn refuse_idle_options(&self) -> Result<()> {
        let has = |suits: &dyn Fn(Format) -> bool| self.outputs.iter().any(|output| suits(output.format));
        let has_16_bits = has(&|format| {
            matches!(format, Format::R16 | Format::Raw) || format == Format::Png && self.map == MapKind::Height
        });
        for (is_given, flag, applies, to) in [
            (self.map != MapKind::Height, "--map", has(&|format| format == Format::Png), "a .png"),
            (self.max_error.is_some(), "--max-error", has(&Format::is_mesh), "a mesh: .obj, .glb or .stl"),
            (
                self.print != Default::default(),
                "--print-width or --print-base",
                has(&|format| format == Format::Stl),
                "an .stl",
            ),
            (self.range.is_some(), "--range", has_16_bits, "a 16-bit heightmap: .png, .r16 or .raw"),
        ] {
            if is_given && !applies {
                refuse!("{flag} applies only to {to}; add such an output, or drop the flag");
            }
        }
        Ok(())
    }
}
