//! What the game costs while nobody plays it: on a menu, and as the Grove's strip.

use castle_game::tooling::{Remote, Screen};
use fyrox::keyboard::KeyCode;
use serde::Serialize;
use std::time::Instant;

/// Long enough for the game to drop its frame rate, and for a window to take its shape.
const SETTLE_SECONDS: f32 = 4.0;
const TIMED_SECONDS: f32 = 6.0;
const GROVE_MINUTES: u32 = 60;

/// Each in cores, and known on Linux only.
#[derive(Serialize)]
pub struct Figures {
    pub battle_cpu: Option<f64>,
    pub menu_cpu: Option<f64>,
    pub strip_cpu: Option<f64>,
    pub strip_width: u32,
}

/// From a hunt in a sandbox.
pub fn measure(game: &Remote, battle_cpu: Option<f64>) -> Figures {
    game.press(KeyCode::Escape);
    game.open_hub();
    game.wait_seconds(SETTLE_SECONDS);
    let menu_cpu = cpu(game);

    game.click("hub-grove");
    game.wait_for(Screen::Grove);
    game.keep_grove(GROVE_MINUTES);
    game.click("grove-close");
    game.click("grove-strip");
    game.wait_seconds(SETTLE_SECONDS);
    let strip_cpu = cpu(game);
    let strip_width = game.until(|_, ctx| Some(ctx.user_interfaces.first().screen_size().x as u32));
    game.click("grove-strip");
    game.wait_seconds(SETTLE_SECONDS);
    Figures { battle_cpu, menu_cpu, strip_cpu, strip_width }
}

/// The cores that the whole process keeps busy, with frames paced as in play.
pub fn cpu(game: &Remote) -> Option<f64> {
    let (before, start) = (cpu_seconds()?, Instant::now());
    game.pace_frames(true);
    game.wait_seconds(TIMED_SECONDS);
    game.pace_frames(false);
    Some((cpu_seconds()? - before) / start.elapsed().as_secs_f64())
}

/// User and system time, which Linux gives in hundredths of a second.
fn cpu_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|time| Some(time.parse::<f64>().ok()? / 100.0)).sum()
}

impl Figures {
    pub fn text(&self) -> String {
        let (Some(battle), Some(menu), Some(strip)) =
            (self.battle_cpu, self.menu_cpu, self.strip_cpu)
        else {
            return "unknown".into();
        };
        format!(
            "of the battle's {battle:.2} cores, the hub takes {:.0}% and a strip of {} pixels {:.0}%",
            100.0 * menu / battle,
            self.strip_width,
            100.0 * strip / battle,
        )
    }
}
