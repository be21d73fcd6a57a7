use super::{prelude::*, text};
use crate::{
    services::assets::{Sound, shared_text},
    sessions::BattleSession,
};
use castle_rules::TICKS_PER_SECOND;

/// Raises the battle's banners, and sounds its clock.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e8035c7b-92d4-4a16-bc38-4b6f1a0d7e05")]
pub struct HudScript {
    /// How long a banner stays, in seconds.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub banner_seconds: InheritableVariable<f32>,
    /// How many seconds of game time before a mini-boss or boss its warning comes.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub warning_seconds: InheritableVariable<f32>,
    /// With this many seconds left, the clock turns red and ticks.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub hurry_seconds: InheritableVariable<u32>,

    #[visit(skip)]
    #[reflect(hidden)]
    seen: Option<Seen>,
}

/// What the last update showed, to notice a change by.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Seen {
    level: u32,
    seconds_left: u32,
    champion_is_near: bool,
}

impl Default for HudScript {
    fn default() -> Self {
        Self {
            banner_seconds: 2.2.into(),
            warning_seconds: 2.0.into(),
            hurry_seconds: 10.into(),
            seen: None,
        }
    }
}

impl ScriptTrait for HudScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        if let Some(text) = session.opening.take() {
            services.audio.play(Sound::RoundStart);
            session.banners.push(text, *self.banner_seconds);
        } else if self.seen.is_none() {
            return Ok(());
        }
        if !session.style.is_timed {
            return Ok(());
        }
        let (battle, strings) = (session.run.battle(), services.strings());
        let lead = *self.warning_seconds * TICKS_PER_SECOND as f32;
        let near = battle.setup().champion().filter(|spawn| match battle.storm() {
            Some(storm) => {
                let waves_left = battle.setup().waves.len() - storm.broken;
                let is_next = waves_left == 1 && !battle.is_wave_dropping();
                waves_left == 0 || is_next && storm.countdown as f32 <= lead
            }
            None => battle.tick() as f32 + lead >= spawn.tick as f32,
        });
        let now = Seen {
            level: session.level(services).number,
            seconds_left: battle.seconds_left(),
            champion_is_near: near.is_some(),
        };
        let before = self.seen.replace(now).unwrap_or(now);
        if let Some(champion) = near.filter(|_| !before.champion_is_near) {
            let text =
                strings.fill(text::BANNER_CHAMPION, [strings.species(&champion.species).into()]);
            session.banners.push(text, *self.banner_seconds);
            services.audio.play(Sound::Warning);
        } else if now.level > before.level {
            session.effects.celebrate(battle.layout().gate.into());
            session.banners.push(
                strings.fill(shared_text::BANNER_LEVEL_UP, [now.level.into()]),
                *self.banner_seconds,
            );
            services.audio.play(Sound::LevelUp);
        }
        session.is_hurried = now.seconds_left <= *self.hurry_seconds;
        if session.is_hurried && before.seconds_left != now.seconds_left {
            services.audio.play(Sound::Clock);
        }
        Ok(())
    }
}
