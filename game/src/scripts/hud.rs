use super::prelude::*;
use crate::{
    app::Screen,
    assets::{Phrase, Topic},
    screens,
};

/// Keeps the battle's interface up to date, and raises its banners.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e8035c7b-92d4-4a16-bc38-4b6f1a0d7e05")]
pub struct Hud {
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

impl Default for Hud {
    fn default() -> Self {
        Self {
            banner_seconds: 2.2.into(),
            warning_seconds: 2.0.into(),
            hurry_seconds: 10.into(),
            seen: None,
        }
    }
}

impl ScriptTrait for Hud {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let fight = app.fight.as_ref();
        let fight = fight.filter(|_| !matches!(app.screen, Screen::Preparing | Screen::Loading));
        let battle = some_or_return!(fight, Ok(())).run.battle();
        let (strings, setup) = (app.strings(), battle.setup());
        let lead = *self.warning_seconds * castle_rules::TICKS_PER_SECOND as f32;
        let near =
            setup.champion().filter(|spawn| battle.tick() as f32 + lead >= spawn.tick as f32);
        let now = Seen {
            level: app.level().number,
            seconds_left: battle.seconds_left(),
            champion_is_near: near.is_some(),
        };
        let hurry = now.seconds_left <= *self.hurry_seconds && setup.hunt.is_none();

        let before = self.seen.replace(now);
        let news = match (before, near) {
            (None, _) if setup.hunt.is_some() => {
                Some((strings.name(Topic::Ground(&setup.stage)), Sound::RoundStart))
            }
            // A hunt has levels and warnings of its own.
            _ if setup.hunt.is_some() => None,
            (None, _) => {
                let names = [setup.round.to_string().into(), strings.stage(&setup.stage).into()];
                Some((strings.fill(Phrase::BannerStart, names), Sound::RoundStart))
            }
            (Some(before), Some(champion)) if !before.champion_is_near => {
                let name = strings.species(&champion.species).into();
                Some((strings.fill(Phrase::BannerChampion, [name]), Sound::Warning))
            }
            (Some(before), _) if now.level > before.level => {
                Some((strings.fill(Phrase::BannerLevelUp, [now.level.into()]), Sound::LevelUp))
            }
            _ => None,
        };
        let gate = battle.layout().gate.into();
        if let Some((text, sound)) = news {
            app.audio.play(sound);
            app.notices.raise_banner(text, *self.banner_seconds);
            if sound == Sound::LevelUp {
                app.effects.celebrate(gate);
            }
        }
        if hurry && before.is_some_and(|before| before.seconds_left != now.seconds_left) {
            app.audio.play(Sound::Clock);
        }
        screens::present_hud(app, ctx.user_interfaces.first_mut(), hurry);
        Ok(())
    }
}
