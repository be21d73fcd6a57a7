use super::prelude::*;
use crate::{
    app::App,
    assets::{Phrase, Stance, Topic},
    view::GOLD,
};
use castle_rules::{Choice, Command, Heading, PickupKind, Source};

/// Makes a scene a hunting ground: it walks the warden, and announces what the night brings.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d52f9a48-6c17-4be3-8a90-35e7b1c4f625")]
pub struct NightHunt {
    /// How long the news of a horde, a chest or a boss stays, in seconds.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub news_seconds: InheritableVariable<f32>,
    /// The last order to walk and its tick, as several updates may pass between two ticks.
    #[visit(skip)]
    #[reflect(hidden)]
    ordered: Option<(u32, Option<Heading>)>,
}

impl Default for NightHunt {
    fn default() -> Self {
        Self { news_seconds: 2.4.into(), ordered: None }
    }
}

impl ScriptTrait for NightHunt {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let thumb = app.controls.thumb.map(|thumb| thumb.steering()).unwrap_or_default();
        let wanted = Heading::of(app.controls.steering() + thumb);
        let fight = app.running_fight().filter(|fight| fight.run.is_played_by_hand());
        let run = &mut some_or_return!(fight, Ok(())).run;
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
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let event = some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0;
        show(app, event);
        if let Some((text, sound)) = news(app, event) {
            app.audio.play(sound);
            app.notices.raise_banner(text, *self.news_seconds);
        }
        Ok(())
    }
}

fn show(app: &mut App, event: Event) {
    const GEM_GAIN: f32 = 0.6;
    let warden = some_or_return!(app.combat()).warden.at;
    let rays = Particle::new(Picture::FxRays, warden, 0.7).scale(0.6, 2.0).spin(1.5);
    let (stance, seconds) = match event {
        Event::Gathered { .. } => return app.audio.play_softly(Sound::Gem, GEM_GAIN),
        Event::PickedUp { kind: PickupKind::Lodestone, .. } => {
            app.effects.add(Particle::new(Picture::FxRing, warden, 0.5).scale(9.0, 0.5));
            return app.audio.play(Sound::Lodestone);
        }
        Event::PickedUp { kind: PickupKind::Chest, at } => {
            app.effects.add(Particle::new(Picture::Chest, at, 0.6).scale(1.0, 1.8));
            app.effects.celebrate(at);
            return app.audio.play(Sound::Chest);
        }
        Event::Struck { at, source: Source::Tap, .. } => {
            app.effects.add(Particle::talisman(warden, at));
            (Stance::Strike, 0.12)
        }
        Event::Played { .. } => (Stance::Strike, 0.3),
        Event::WardenHurt { .. } => (Stance::Hurt, 0.3),
        Event::Raised { by_chest: false, .. } => {
            app.effects.add(rays);
            (Stance::Cheer, 0.3)
        }
        Event::Evolved { .. } => {
            app.effects.add(rays.scale(1.0, 4.0));
            app.effects.flash(GOLD, 1.0);
            (Stance::Cheer, 0.6)
        }
        _ => return,
    };
    let until = app.clock + seconds;
    app.fight.iter_mut().for_each(|fight| fight.gesture = Some((stance, until)));
}

fn news(app: &App, event: Event) -> Option<(String, Sound)> {
    let (strings, kit, hunt) = (app.strings(), &app.combat()?.kit, app.hunt()?);
    Some(match event {
        Event::HordeCame => (strings.get(Phrase::BannerHorde), Sound::Horde),
        Event::BossNear { species } => {
            let name = strings.species(&kit.bestiary[species].id);
            (strings.fill(Phrase::BannerChampion, [name.into()]), Sound::Warning)
        }
        Event::Raised { choice, by_chest: true } => {
            let name = strings.name(Topic::of_choice(hunt, choice));
            let level = hunt.build.held(choice)?.level;
            (strings.fill(Phrase::BannerRaised, [name.into(), level.into()]), Sound::Equip)
        }
        Event::Evolved { weapon } => {
            let choice = Choice::Weapon(hunt.build.weapons[weapon].index);
            let name = strings.name(Topic::of_choice(hunt, choice));
            (strings.fill(Phrase::BannerEvolved, [name.into()]), Sound::Evolve)
        }
        _ => return None,
    })
}
