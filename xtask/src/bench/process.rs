//! What this process uses, from Linux's `/proc`. Elsewhere it is unknown.

use castle_game::tooling::Remote;
use std::{fs, time::Instant};

pub fn resident_mb() -> Option<f64> {
    megabytes("VmRSS:")
}

/// Without the code of the program and its libraries, which the system can share or drop.
pub fn unmapped_mb() -> Option<f64> {
    Some(resident_mb()? - megabytes("RssFile:")?)
}

fn megabytes(row: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(row))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// Over some seconds, with frames paced as in play.
pub fn cores_busy(game: &Remote) -> Option<f64> {
    let (before, start) = (cpu_seconds()?, Instant::now());
    game.pace_frames(true);
    game.wait_seconds(6.0);
    game.pace_frames(false);
    Some((cpu_seconds()? - before) / start.elapsed().as_secs_f64())
}

/// User and system time, which are given in hundredths of a second.
fn cpu_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|time| Some(time.parse::<f64>().ok()? / 100.0)).sum()
}
