//! The HTML report. Ids hold nothing that HTML would take for markup.

use super::{
    career::{SOURCES, Visit},
    figures::{BotFigures, mean},
    hunts::{self, Season},
    loadouts::Usage,
    targets::Target,
    weapons::{TIERS, Trial},
};
use anyhow::Result;
use castle_rules::{BotKind, Difficulty, RoundId};
use plotters::prelude::*;

const STYLE: &str = "body { font: 16px/1.5 sans-serif; color: #2B1D1A; max-width: 960px; margin: 2em auto; padding: 0 1em } \
    svg { width: 100%; height: auto } table { border-collapse: collapse } \
    td, th { padding: 2px 12px; border-bottom: 1px solid #D8CDB8; text-align: left }";
const COLORS: [RGBColor; 8] = [
    RGBColor(0xD7, 0x26, 0x38),
    RGBColor(0x2E, 0x86, 0xAB),
    RGBColor(0xD9, 0x9E, 0x00),
    RGBColor(0x4E, 0x9F, 0x45),
    RGBColor(0x8A, 0x4F, 0xBF),
    RGBColor(0x2B, 0x1D, 0x1A),
    RGBColor(0xE0, 0x7A, 0xB8),
    RGBColor(0x8C, 0x8C, 0x8C),
];

/// A name, and a value for each round that was reached.
type Line = (String, Vec<(usize, f64)>);
type Reading = fn(&Visit) -> f64;

pub fn html(
    bots: &[BotFigures],
    trials: &[Trial],
    usages: &[Usage],
    seasons: &[Season],
    targets: &[Target],
    seeds: u32,
) -> Result<String> {
    let verdict = |it: &Target| if it.is_met { "met" } else { "<b>missed</b>" }.to_owned();
    let rows = targets.iter().map(|it| vec![it.aim.clone(), it.measured.clone(), verdict(it)]);
    let mut body = format!(
        "<h1>Balance of the campaign</h1><p>Means over {seeds} seeds, each from a new profile. A line ends where no career got further.</p><h2>Targets</h2>{}",
        table(&["Target", "Measured", ""], rows)
    );
    let readings: [(&str, Reading); 5] = [
        ("Wins at the first try, %", |it| if it.is_first_try_win() { 100.0 } else { 0.0 }),
        ("Tries", |it| it.tries.into()),
        ("Stars", |it| it.stars.into()),
        ("Gold earned in battle so far", |it| it.gold as f64),
        ("Level", |it| it.level.into()),
    ];
    for (place, (title, read)) in readings.into_iter().enumerate() {
        // The idle bot has no career of its own, so only its wins mean anything.
        let shown = series(bots).filter(|(it, _)| place == 0 || it.bot != BotKind::Idle);
        let lines: Vec<_> =
            shown.map(|(it, on)| line(format!("{} on {on}", it.bot), it, on, read)).collect();
        body += &chart(title, &bots[0].rounds, &lines)?;
    }
    for (figures, on) in series(bots).filter(|(it, _)| it.bot != BotKind::Idle) {
        let share = |source: usize| {
            move |it: &Visit| 100.0 * it.damage[source] / it.damage.iter().sum::<f64>().max(1.0)
        };
        let lines: Vec<_> = SOURCES
            .iter()
            .enumerate()
            .map(|(source, &name)| line(name.into(), figures, on, share(source)))
            .collect();
        body += &chart(
            &format!("Damage by source, %: {} on {on}", figures.bot),
            &figures.rounds,
            &lines,
        )?;
    }
    if !seasons.is_empty() {
        body += &format!(
            "<h2>Night Hunt</h2><p>One hunt for each career, with what it had after the round that the ground suits. All but the wins are medians.</p>{}",
            table(&hunts::HEADS, seasons.iter().map(Season::row))
        );
    }
    if !trials.is_empty() {
        let row = |it: &Trial| {
            [it.weapon.to_string()]
                .into_iter()
                .chain(it.ratios.map(|it| format!("{it:.2}")))
                .collect()
        };
        let heads: Vec<_> = ["Weapon"].into_iter().chain(TIERS.map(|tier| tier.0)).collect();
        body += &format!(
            "<h2>Damage over the median weapon's</h2>{}",
            table(&heads, trials.iter().map(row))
        );
    }
    if !usages.is_empty() {
        let rows = usages.iter().map(|it| vec![it.id.clone(), it.rounds.to_string()]);
        body += &format!(
            "<h2>In the best loadout found</h2>{}",
            table(&["Weapon or card", "Rounds"], rows)
        );
    }
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><title>Castle Defense: balance</title><style>{STYLE}</style>\n{body}\n</html>\n"
    ))
}

fn series(bots: &[BotFigures]) -> impl Iterator<Item = (&BotFigures, Difficulty)> {
    bots.iter().flat_map(|figures| figures.difficulties.iter().map(move |&on| (figures, on)))
}

fn line(name: String, figures: &BotFigures, on: Difficulty, read: impl Fn(&Visit) -> f64) -> Line {
    let point = |(place, &round)| Some((place, mean(figures.visits_to(round, on).map(&read))?));
    (name, figures.rounds.iter().enumerate().filter_map(point).collect())
}

fn table(heads: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.map(|row| format!("<tr><td>{}", row.join("<td>"))).collect();
    format!("<table><tr><th>{}\n{}</table>", heads.join("<th>"), rows.join("\n"))
}

fn chart(title: &str, rounds: &[RoundId], lines: &[Line]) -> Result<String> {
    let top = lines.iter().flat_map(|(_, points)| points).map(|point| point.1).fold(1.0, f64::max);
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (960, 280)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(8)
            .x_label_area_size(24)
            .y_label_area_size(64)
            .build_cartesian_2d(0..rounds.len(), 0.0..top * 1.05)?;
        let name = |place: &usize| rounds.get(*place).map(RoundId::to_string).unwrap_or_default();
        let number = |value: &f64| value.to_string();
        chart
            .configure_mesh()
            .max_light_lines(1)
            .label_style(("sans-serif", 16))
            .x_label_formatter(&name)
            .y_label_formatter(&number)
            .draw()?;
        for ((_, points), color) in lines.iter().zip(COLORS.iter().cycle()) {
            chart.draw_series(LineSeries::new(points.iter().copied(), color.stroke_width(2)))?;
        }
    }
    let key = |((name, _), RGBColor(red, green, blue)): (&Line, RGBColor)| {
        format!("<b style=\"color: rgb({red} {green} {blue})\">&#9644;</b> {name}")
    };
    let keys: Vec<_> = lines.iter().zip(COLORS.into_iter().cycle()).map(key).collect();
    Ok(format!("<h2>{title}</h2><p>{}</p>\n{svg}", keys.join(" &nbsp; ")))
}
