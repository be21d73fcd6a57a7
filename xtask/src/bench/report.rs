//! The figures, for people.

use super::{BenchFigures, baseline, frame, hunt, tour};

fn known(value: Option<f64>, decimals: usize) -> String {
    value.map_or("?".into(), |it| format!("{it:.decimals$}"))
}

fn megabytes(readings: &[f64]) -> String {
    Vec::from_iter(readings.iter().map(|mb| format!("{mb:.0}"))).join(", ")
}

pub(super) fn text(all: &BenchFigures) -> String {
    let BenchFigures { frame, tour, canvas, rules, hunt, idle, .. } = all;
    let of_battle =
        |cpu: Option<f64>| known(cpu.zip(frame.battle_cpu).map(|(a, b)| 100.0 * a / b), 0);
    let weight = |bytes: Option<usize>| known(bytes.map(|it| it as f64 / 1e6), 2);
    let rows = [
        (
            "Frame",
            format!(
                "{:.1} ms: {} monsters, {} shots and the HUD at 1280 x 720, in {} draw calls",
                frame.frame_ms,
                frame::MONSTERS,
                frame::SHOTS,
                frame.draw_calls
            ),
        ),
        (
            "Baseline",
            format!(
                "{:.1} ms: {} Rectangle nodes through the default pipeline",
                all.baseline_ms,
                baseline::SPRITES
            ),
        ),
        ("Ratio", format!("{:.1} times faster", all.ratio)),
        (
            "Canvas",
            format!(
                "{} sprites in {} draw calls; {:.1}% of the frame is not rendering",
                canvas.canvas_sprites,
                canvas.canvas_draw_calls,
                100.0 * canvas.canvas_own_share
            ),
        ),
        (
            "Rules",
            format!(
                "{:.3} ms a tick with 10,000 monsters and 2,000 shots, {:.3} ms with a tenth",
                rules.combat_tick_ms_10000, rules.combat_tick_ms_1000
            ),
        ),
        (
            "Classic",
            format!(
                "{:.3} ms a tick with 10,000 monsters, {:.3} ms with a tenth",
                rules.tick_ms_10000, rules.tick_ms_1000
            ),
        ),
        (
            "Simulator",
            format!(
                "{:.0} times real time on one core, {:.0} on all: every round with the casual bot",
                rules.times_real_time, rules.times_real_time_on_all_cores
            ),
        ),
        (
            "Memory",
            format!(
                "{} MB during the frame workload; {} MB after each {} of {} rounds",
                known(frame.resident_mb, 0),
                megabytes(&tour.tour_resident_mb),
                tour::ROUNDS_BETWEEN_READINGS,
                tour::ROUNDS
            ),
        ),
        (
            "Start",
            format!(
                "{:.2} s to the title; {:.2} s from a map to its battle",
                all.title_seconds, tour.map_to_battle_seconds
            ),
        ),
        (
            "Idle",
            format!(
                "of the battle's {} cores, the hub takes {}%, later {}%, and a strip of {} pixels {}%",
                known(frame.battle_cpu, 2),
                of_battle(idle.menu_cpu),
                of_battle(idle.still_menu_cpu),
                idle.strip_width,
                of_battle(idle.strip_cpu)
            ),
        ),
        (
            "Hunt",
            format!(
                "{:.1} ms a frame: {} monsters and {} shots in sight, in {} draw calls; {:.2} ms a tick",
                hunt.hunt_frame_ms,
                hunt.hunt_monsters,
                hunt.hunt_shots,
                hunt.hunt_draw_calls,
                hunt.hunt_tick_ms
            ),
        ),
        (
            "Endless",
            format!("{} MB at minutes {:?}", megabytes(&hunt.endless_resident_mb), hunt::MINUTES),
        ),
        (
            "Resume",
            format!("{:.0} ms, from {:.0} kB", hunt.endless_resume_ms, hunt.endless_file_kb),
        ),
        (
            "Web",
            match all.gzipped_total {
                None => "not measured; add --web".into(),
                total => format!(
                    "{} MB before the title, {} MB in all",
                    weight(all.gzipped_before_title),
                    weight(total)
                ),
            },
        ),
    ];
    rows.map(|(name, figures)| format!("{name:<11}{figures}")).join("\n")
}
