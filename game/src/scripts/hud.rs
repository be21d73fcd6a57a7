use super::{prelude::*, text};
use crate::{
    services::assets::{ContentKey, Sound, shared_text},
    sessions::{Banner, BattleSession},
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
    /// It has landed, and had its say.
    has_met_champion: bool,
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
            session.banners.push(text.into(), *self.banner_seconds);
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
        let landed = battle.champion().filter(|it| it.height == 0.0);
        let now = Seen {
            has_met_champion: landed.is_some() || self.seen.is_some_and(|it| it.has_met_champion),
            level: session.level(services).number,
            seconds_left: battle.seconds_left(),
            champion_is_near: near.is_some(),
        };
        let before = self.seen.replace(now).unwrap_or(now);
        let speaker =
            landed.filter(|_| !before.has_met_champion).and_then(|it| battle.species_of(it));
        if let Some((species, lines)) = speaker.and_then(|it| Some((it, strings.exchange(it)?))) {
            /// Time to read eight words while tapping.
            const SPEECH_SECONDS: f32 = 3.2;
            let (art, warden) = (&services.assets.art, session.warden(&services.assets.content));
            let faces = [art.species(species), art.of(ContentKey::Warden(warden))];
            for (text, face) in lines.into_iter().zip(faces) {
                session.banners.push(Banner { text, picture: Some(face.clone()) }, SPEECH_SECONDS);
            }
            services.audio.play(Sound::Speech);
        } else if let Some(champion) = near.filter(|_| !before.champion_is_near) {
            let text =
                strings.fill(text::BANNER_CHAMPION, [strings.species(&champion.species).into()]);
            session.banners.push(text.into(), *self.banner_seconds);
            services.audio.play(Sound::Warning);
        } else if now.level > before.level {
            session.effects.celebrate(battle.layout().gate.into());
            session.banners.push(
                strings.fill(shared_text::BANNER_LEVEL_UP, [now.level.into()]).into(),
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
