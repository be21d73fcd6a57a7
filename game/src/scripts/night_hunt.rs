use super::{battlefield::BattleEvent, prelude::*, text};
use crate::{
    render::{GOLD, Particle},
    services::{
        assets::{Clip, ContentKey, Picture, Sound, Strings},
        audio::Audio,
    },
    sessions::BattleSession,
};
use castle_rules::{Battle, Choice, Command, Event, Heading, PickupKind, Source};

/// Makes a scene a hunting ground: it walks the warden, and announces what the night brings.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d52f9a48-6c17-4be3-8a90-35e7b1c4f625")]
pub struct NightHuntScript {
    /// How long the news of a horde, a chest or a boss stays, in seconds.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub news_seconds: InheritableVariable<f32>,
    /// The last order to walk and its tick, as several updates may pass between two ticks.
    #[visit(skip)]
    #[reflect(hidden)]
    ordered: Option<(u32, Option<Heading>)>,
}

impl Default for NightHuntScript {
    fn default() -> Self {
        Self { news_seconds: 2.4.into(), ordered: None }
    }
}

impl ScriptTrait for NightHuntScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        if session.combat_in_hand().is_none() {
            return Ok(());
        }
        let wanted = Heading::of(services.controls.steering() + services.controls.thumb_stick);
        let run = &mut session.run;
        let (tick, hunt) = (run.battle().tick(), some_or_return!(run.battle().hunt(), Ok(())));
        let queued = self.ordered.filter(|&(at, _)| at == tick).map(|(_, heading)| heading);
        if wanted != queued.unwrap_or(hunt.heading) {
            self.ordered = Some((tick, wanted));
            run.command(Command::Walk(wanted));
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let event = some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0;
        if let Some(clip) = show(event, session, &mut services.audio) {
            session.cast.warden.begin(clip);
        }
        if let Some((text, sound)) = banner(event, session.battle(), services.strings()) {
            services.audio.play(sound);
            session.banners.push(text.into(), *self.news_seconds);
        }
        Ok(())
    }
}

/// Returns the warden's gesture.
fn show(event: Event, session: &mut BattleSession, audio: &mut Audio) -> Option<Clip> {
    const GEM_GAIN: f32 = 0.6;
    let warden = session.combat()?.warden.at;
    let rays = Particle::new(Picture::FxRays, warden, 0.7).scale(0.6, 2.0).spin(1.5);
    match event {
        Event::Gathered { .. } => audio.play_softly(Sound::Gem, GEM_GAIN),
        Event::PickedUp { kind: PickupKind::Lodestone, .. } => {
            session.effects.add(Particle::new(Picture::FxRing, warden, 0.5).scale(9.0, 0.5));
            audio.play(Sound::Lodestone);
        }
        Event::PickedUp { kind: PickupKind::Chest, at } => {
            session.effects.add(Particle::new(Picture::Chest, at, 0.6).scale(1.0, 1.8));
            session.effects.celebrate(at);
            audio.play(Sound::Chest);
        }
        Event::Struck { at, source: Source::Tap, .. } => {
            session.effects.add(Particle::talisman(warden, at));
        }
        Event::LandmarkUsed { kind, at } => {
            audio.play_named(&session.battle().hunt()?.plan.ground.landmarks[kind].sound, 1.0);
            session.effects.celebrate(at);
            return Some(Clip::Cheer);
        }
        Event::EventBegan => {
            audio.play_named(&session.battle().hunt()?.plan.ground.event.as_ref()?.sound, 1.0)
        }
        Event::Raised { by_chest: false, .. } => {
            session.effects.add(rays);
            return Some(Clip::Cheer);
        }
        Event::Evolved { .. } => {
            session.effects.add(rays.scale(1.0, 4.0));
            session.effects.flash(GOLD, 1.0);
            return Some(Clip::Cheer);
        }
        _ => {}
    }
    None
}

fn banner(event: Event, battle: &Battle, strings: &Strings) -> Option<(String, Sound)> {
    let (kit, hunt) = (&battle.combat()?.kit, battle.hunt()?);
    Some(match event {
        Event::HordeCame => (strings.get(text::BANNER_HORDE), Sound::Horde),
        Event::EventBegan => {
            (strings.name(ContentKey::Event(&hunt.plan.ground.event.as_ref()?.id)), Sound::Notice)
        }
        Event::BossNear { species } => {
            let name = strings.species(&kit.bestiary[species].id);
            (strings.fill(text::BANNER_CHAMPION, [name.into()]), Sound::Warning)
        }
        Event::Raised { choice, by_chest: true } => {
            let name = strings.name(ContentKey::of_choice(hunt, choice));
            let level = hunt.build.held(choice)?.level;
            (strings.fill(text::BANNER_RAISED, [name.into(), level.into()]), Sound::Equip)
        }
        Event::Evolved { weapon } => {
            let choice = Choice::Weapon(hunt.build.weapons[weapon].index);
            let name = strings.name(ContentKey::of_choice(hunt, choice));
            (strings.fill(text::BANNER_EVOLVED, [name.into()]), Sound::Evolve)
        }
        _ => return None,
    })
}
