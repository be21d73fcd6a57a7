//! The figures, for people.

use super::{BenchFigures, baseline, boss, frame, hunt, tour};

fn known(value: Option<f64>, decimals: usize) -> String {
    value.map_or("?".into(), |it| format!("{it:.decimals$}"))
}

fn megabytes(readings: &[f64]) -> String {
    Vec::from_iter(readings.iter().map(|mb| format!("{mb:.0}"))).join(", ")
}

pub(super) fn text(all: &BenchFigures) -> String {
    let mut lines = Vec::new();
    macro_rules! row {
        ($name:literal, $($figures:tt)*) => {
            lines.push(format!("{:<11}{}", $name, format!($($figures)*)))
        };
    }
    row!("Start", "{:.2} s to the title", all.title_seconds);
    if let Some(it) = &all.frame {
        row!(
            "Frame",
            "{:.1} ms and {} MB: {} monsters, {} shots and the HUD at 1280 x 720, in {} draw calls",
            it.frame_ms,
            known(it.resident_mb, 0),
            frame::MONSTERS,
            frame::SHOTS,
            it.draw_calls
        );
    }
    if let Some(it) = &all.hunt {
        row!(
            "Hunt",
            "{:.1} ms a frame: {} monsters and {} shots in sight, in {} draw calls; {:.2} ms a tick",
            it.hunt_frame_ms,
            it.hunt_monsters,
            it.hunt_shots,
            it.hunt_draw_calls,
            it.hunt_tick_ms
        );
    }
    if let Some(ms) = all.baseline_ms {
        row!(
            "Baseline",
            "{ms:.1} ms: {} Rectangle nodes in the default pipeline",
            baseline::SPRITES
        );
        row!(
            "Ratio",
            "{} times faster; the hunt {}",
            known(all.ratio, 1),
            known(all.hunt_ratio, 1)
        );
    }
    if let Some(it) = &all.boss {
        row!(
            "Boss",
            "{:.1} ms a frame, {:.1} ms for one in a hundred, {:.1} ms at worst; {:.1} ms in loading",
            it.boss_frame_ms,
            it.boss_slow_frame_ms,
            it.boss_worst_frame_ms,
            it.loading_worst_frame_ms
        );
        row!(
            "Memory",
            "{} MB in that round, {} MB without mapped files; {} MB more after {} resizes",
            known(it.boss_resident_mb, 0),
            known(it.boss_unmapped_mb, 0),
            known(it.resize_growth_mb, 0),
            boss::RESIZES
        );
    }
    if let Some(it) = &all.tour {
        row!(
            "Tour",
            "{} MB after each {} of {} rounds; {:.2} s from a map to its battle",
            megabytes(&it.tour_resident_mb),
            tour::ROUNDS_BETWEEN_READINGS,
            tour::ROUNDS,
            it.map_to_battle_seconds
        );
    }
    if let Some(it) = &all.endless {
        row!("Endless", "{} MB at minutes {:?}", megabytes(&it.endless_resident_mb), hunt::MINUTES);
        row!("Resume", "{:.0} ms, from {:.0} kB", it.endless_resume_ms, it.endless_file_kb);
        row!(
            "Saving",
            "{:.1} ms for a late profile, {:.1} ms for that hunt",
            it.save_ms,
            it.endless_save_ms
        );
    }
    if let Some(it) = &all.canvas {
        row!(
            "Canvas",
            "{} sprites in {} draw calls; {:.1}% of the frame is not rendering",
            it.canvas_sprites,
            it.canvas_draw_calls,
            100.0 * it.canvas_own_share
        );
    }
    if let Some(it) = &all.rules {
        row!(
            "Rules",
            "{:.3} ms a tick with 10,000 monsters and 2,000 shots, {:.3} ms with a tenth",
            it.combat_tick_ms_10000,
            it.combat_tick_ms_1000
        );
        row!(
            "Classic",
            "{:.3} ms a tick with 10,000 monsters, {:.3} ms with a tenth",
            it.tick_ms_10000,
            it.tick_ms_1000
        );
        row!(
            "Simulator",
            "{:.0} times real time on one core, {:.0} on all: every round with the casual bot",
            it.times_real_time,
            it.times_real_time_on_all_cores
        );
    }
    if let Some(it) = &all.idle {
        let battle = all.frame.as_ref().and_then(|it| it.battle_cpu);
        let of_battle = |cpu: Option<f64>| known(cpu.zip(battle).map(|(a, b)| 100.0 * a / b), 0);
        row!(
            "Idle",
            "of the battle's {} cores, the hub takes {}%, later {}%, and a strip of {} pixels {}%",
            known(battle, 2),
            of_battle(it.menu_cpu),
            of_battle(it.still_menu_cpu),
            it.strip_width,
            of_battle(it.strip_cpu)
        );
    }
    let weight = |bytes: Option<usize>| known(bytes.map(|it| it as f64 / 1e6), 2);
    if let Some(it) = &all.browser {
        row!(
            "Web",
            "{} MB before the title, {} MB before the first battle, {} MB in all",
            weight(all.gzipped_before_title),
            weight(Some(it.gzipped_before_battle)),
            weight(all.gzipped_total)
        );
        row!(
            "Browser",
            "{:.1} ms a frame and {} MB in round 8-10; {:.1} ms for a bare page of 300 sprites",
            it.web_frame_ms,
            known(it.web_memory_mb, 0),
            it.web_bare_frame_ms
        );
    }
    lines.join("\n")
}
