//! The Measure tab: the figures of `orogen analyze`, with plots.

use super::{scene::Scene, theme, words};
use crate::viewer::work::{Measurement, Report};
use bevy_egui::egui::{self, Color32, TextureHandle, TextureOptions, Ui, vec2};
use egui_plot::{AxisHints, Bar, BarChart, Line, LineStyle, Plot, PlotPoints, uniform_grid_spacer};
use orogen::{analysis::LEAST_POINTS, value::Choice};

const COLOURS: [Color32; 2] = [Color32::from_rgb(0xff, 0xa8, 0x1e), Color32::from_rgb(0x56, 0xb4, 0xe9)];

/// A report for each pane.
#[derive(Default)]
pub struct Measures {
    reports: [Option<(Report, TextureHandle)>; 2],
}

impl Measures {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        for (index, land) in scene.panes.all.iter().filter_map(|pane| pane.land.clone()).enumerate() {
            if let Some(report) = scene.studies.reports[index].ask(Measurement, &land) {
                let texture = ui.ctx().load_texture("spectrum", report.spectrum.clone(), TextureOptions::LINEAR);
                self.reports[index] = Some((report, texture));
            }
        }
        let shown: Vec<_> = self.reports.iter().take(scene.panes.all.len()).flatten().collect();
        let reports: Vec<_> = shown.iter().map(|(report, _)| report).zip(COLOURS).collect();
        figures(ui, &reports);
        if reports.iter().all(|(report, _)| report.analysis.range.span() == 0.0) {
            return;
        }
        theme::note(
            ui,
            "Curvature against distance in cells, both on log scales. The slope is h, and the dashed line has the asked h.",
        );
        let lags =
            AxisHints::new_x().label_spacing(10.0..=20.0).formatter(|mark, _| format!("{:.0}", mark.value.exp2()));
        plot("curvature").include_x(0.0).include_x(6.0).custom_x_axes(vec![lags]).show(ui, |plot| {
            for (report, colour) in &reports {
                let curve = report.analysis.curvature.iter().filter(|(_, bend)| *bend > 0.0);
                let points: Vec<_> = curve.map(|&(lag, bend)| [(lag as f64).log2(), bend.log2()]).collect();
                if let Some((h, &[x, y])) = report.asked_h.zip(points.get(4).or(points.last())) {
                    let ends: PlotPoints = [0.0, 6.0].into_iter().map(|end| [end, y + h * (end - x)]).collect();
                    plot.line(Line::new("", ends).color(theme::TEXT).style(LineStyle::dashed_dense()));
                }
                plot.line(Line::new("", points).color(*colour).width(2.0));
            }
        });
        theme::note(ui, "How much of the land lies at each height, in metres.");
        // The usual marks are ten times apart, which often leaves this narrow plot only its 0.
        let marks = uniform_grid_spacer(|axis| [words::round_number_up_to((axis.bounds.1 - axis.bounds.0) / 2.8); 3]);
        let metres = AxisHints::new_x().label_spacing(10.0..=20.0);
        plot("heights").custom_x_axes(vec![metres]).x_grid_spacer(marks).show(ui, |plot| {
            for (report, colour) in &reports {
                let (low, width) = (
                    f64::from(report.analysis.range.low),
                    f64::from(report.analysis.range.span()) / report.histogram.len() as f64,
                );
                let bar = |(bin, &share)| Bar::new(low + width * (bin as f64 + 0.5), share).width(width);
                plot.bar_chart(
                    BarChart::new("", report.histogram.iter().enumerate().map(bar).collect()).color(*colour),
                );
            }
        });
        theme::note(
            ui,
            "The spectrum, with the longest waves in the middle. Land with no favourite direction gives a round glow.",
        );
        ui.horizontal(|ui| {
            shown
                .iter()
                .for_each(|(_, spectrum)| _ = ui.add(egui::Image::new(spectrum).fit_to_exact_size(vec2(145.0, 145.0))))
        });
    }
}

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

fn figures(ui: &mut Ui, reports: &[(&Report, Color32)]) {
    type Figure = fn(&Report) -> Option<f64>;
    let rows: [(_, Figure); 4] = [
        ("Asked h", |report| report.asked_h),
        ("Measured h", |report| report.analysis.hurst),
        ("Pinch", |report| report.analysis.pinch),
        ("Crease", |report| report.analysis.crease),
    ];
    egui::Grid::new("figures").min_col_width(86.0).min_row_height(16.0).spacing([6.0, 2.0]).show(ui, |ui| {
        ui.label("");
        reports.iter().for_each(|(report, colour)| _ = ui.colored_label(*colour, report.method.name()));
        for (name, figure) in rows {
            ui.end_row();
            ui.label(name);
            reports.iter().for_each(|(report, _)| {
                _ = ui.strong(figure(report).map_or("–".into(), |figure| format!("{figure:.2}")))
            });
        }
    });
    if reports.iter().any(|(report, _)| report.analysis.hurst.is_none()) {
        theme::note(ui, format!("These need land that is not flat, and a size of at least {LEAST_POINTS}."));
    }
    theme::note(
        ui,
        "Pinch over 1: the grid's points stick out as spikes.\nCrease over 1: the grid's lines show as folds.",
    );
}
