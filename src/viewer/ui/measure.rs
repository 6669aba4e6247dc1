//! The Measure tab: the figures of `orogen analyze`, with plots.

use super::{scene::Scene, theme, words};
use crate::viewer::work::{Measurement, Report};
use bevy_egui::egui::{self, Color32, TextureHandle, TextureOptions, Ui, vec2};
use egui_plot::{AxisHints, Bar, BarChart, Line, LineStyle, Plot, PlotPoints, uniform_grid_spacer};
use orogen::{analysis::LEAST_POINTS, value::Choice};

/// One for each pane.
const COLOURS: [Color32; 2] = [Color32::from_rgb(0xff, 0xa8, 0x1e), Color32::from_rgb(0x56, 0xb4, 0xe9)];
/// The curvature plot reaches a distance of 2 to this power cells.
const LONGEST_LAG: f64 = 6.0;
/// The dashed line goes through the curve's point of this index, or its last.
const ANCHOR_POINT: usize = 4;
/// The histogram's axis has at least this many gaps between marks.
const LEAST_GAPS: f64 = 2.8;

/// A report for each pane.
#[derive(Default)]
pub struct Measures {
    panes: [Option<PaneReport>; 2],
}

struct PaneReport {
    report: Report,
    spectrum: TextureHandle,
}

/// A report, and the colour of its figures and curves.
struct Series<'a> {
    report: &'a Report,
    colour: Color32,
}

impl Measures {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.collect_reports(ui, scene);
        let shown: Vec<_> = self.panes.iter().take(scene.panes.all.len()).flatten().collect();
        let all: Vec<_> =
            shown.iter().zip(COLOURS).map(|(pane, colour)| Series { report: &pane.report, colour }).collect();
        figures(ui, &all);
        let is_flat = all.iter().all(|series| series.report.analysis.range.span() == 0.0);
        if !is_flat {
            curvature_plot(ui, &all);
            histogram(ui, &all);
            spectra(ui, &shown);
        }
    }

    /// Asks for each land's report, and keeps any that has just arrived.
    fn collect_reports(&mut self, ui: &Ui, scene: &mut Scene) {
        for (index, land) in scene.panes.all.iter().filter_map(|pane| pane.land.clone()).enumerate() {
            if let Some(report) = scene.studies.reports[index].ask(Measurement, &land) {
                let spectrum = ui.ctx().load_texture("spectrum", report.spectrum.clone(), TextureOptions::LINEAR);
                self.panes[index] = Some(PaneReport { report, spectrum });
            }
        }
    }
}

fn curvature_plot(ui: &mut Ui, all: &[Series]) {
    theme::note(
        ui,
        "Curvature against distance in cells, both on log scales. The slope is h, and the dashed line has the asked h.",
    );
    let lags = AxisHints::new_x().label_spacing(10.0..=20.0).formatter(|mark, _| format!("{:.0}", mark.value.exp2()));
    plot("curvature").include_x(0.0).include_x(LONGEST_LAG).custom_x_axes(vec![lags]).show(ui, |plot| {
        for &Series { report, colour } in all {
            let curve = report.analysis.curvature.iter().filter(|(_, bend)| *bend > 0.0);
            let points: Vec<_> = curve.map(|&(lag, bend)| [(lag as f64).log2(), bend.log2()]).collect();
            if let Some(h) = report.asked_h
                && let Some(&[x, y]) = points.get(ANCHOR_POINT).or(points.last())
            {
                let ends: PlotPoints = [0.0, LONGEST_LAG].into_iter().map(|end| [end, y + h * (end - x)]).collect();
                plot.line(Line::new("", ends).color(theme::TEXT).style(LineStyle::dashed_dense()));
            }
            plot.line(Line::new("", points).color(colour).width(2.0));
        }
    });
}

fn histogram(ui: &mut Ui, all: &[Series]) {
    theme::note(ui, "How much of the land lies at each height, in metres.");
    // The usual marks are ten times apart, which often leaves this narrow plot only its 0.
    let marks = uniform_grid_spacer(|axis| {
        let (low, high) = axis.bounds;
        [words::round_number_up_to((high - low) / LEAST_GAPS); 3]
    });
    let metres = AxisHints::new_x().label_spacing(10.0..=20.0);
    plot("heights").custom_x_axes(vec![metres]).x_grid_spacer(marks).show(ui, |plot| {
        for &Series { report, colour } in all {
            plot.bar_chart(BarChart::new("", bars(report)).color(colour));
        }
    });
}

fn bars(report: &Report) -> Vec<Bar> {
    let range = report.analysis.range;
    let width = f64::from(range.span()) / report.histogram.len() as f64;
    let mut bars = Vec::new();
    for (bin, &share) in report.histogram.iter().enumerate() {
        let middle = f64::from(range.low) + width * (bin as f64 + 0.5);
        bars.push(Bar::new(middle, share).width(width));
    }
    bars
}

fn spectra(ui: &mut Ui, panes: &[&PaneReport]) {
    theme::note(
        ui,
        "The spectrum, with the longest waves in the middle. Land with no favourite direction gives a round glow.",
    );
    ui.horizontal(|ui| {
        for pane in panes {
            ui.add(egui::Image::new(&pane.spectrum).fit_to_exact_size(vec2(145.0, 145.0)));
        }
    });
}

/// A small plot that cannot be moved.
fn plot(name: &'static str) -> Plot<'static> {
    Plot::new(name)
        .height(96.0)
        .show_axes([true, false])
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
}

fn figures(ui: &mut Ui, all: &[Series]) {
    egui::Grid::new("figures").min_col_width(86.0).min_row_height(16.0).spacing([6.0, 2.0]).show(ui, |ui| {
        ui.label("");
        for series in all {
            ui.colored_label(series.colour, series.report.method.name());
        }
        figure_row(ui, "Asked h", all, |report| report.asked_h);
        figure_row(ui, "Measured h", all, |report| report.analysis.hurst);
        figure_row(ui, "Pinch", all, |report| report.analysis.pinch);
        figure_row(ui, "Crease", all, |report| report.analysis.crease);
    });
    if all.iter().any(|series| series.report.analysis.hurst.is_none()) {
        theme::note(ui, format!("These need land that is not flat, and a size of at least {LEAST_POINTS}."));
    }
    theme::note(
        ui,
        "Pinch over 1: the grid's points stick out as spikes.\nCrease over 1: the grid's lines show as folds.",
    );
}

/// Starts a row of the grid, with one figure from each report.
fn figure_row(ui: &mut Ui, name: &str, all: &[Series], figure_of: fn(&Report) -> Option<f64>) {
    ui.end_row();
    ui.label(name);
    for series in all {
        ui.strong(figure_of(series.report).map_or("–".into(), |figure| format!("{figure:.2}")));
    }
}
