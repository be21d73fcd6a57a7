use super::{
    battlefield::BattleEvent, combat_feedback::show_event, prelude::*,
    trait_feedback::show_trait_event,
};
use crate::{
    context::Context,
    render::{GOLD, Particle},
    services::assets::{Picture, Sound},
    sessions::{BattleSession, pays_gold},
};
use castle_rules::{Command, Event, MonsterId, Rank, Role, Source, TICKS_PER_SECOND, Token, Vec2};

const CROWD_GAIN: f32 = 0.4;
/// Among more monsters, only the player's own hits get a number.
const THRONG: usize = 300;

/// Turns taps and swipes into commands, and hits into effects.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6b9e2c14-3a57-4d02-8f6c-91d4a7e5b302")]
pub struct CombatScript {
    /// Taps in a second of game time while the button is held, for players who turn that on.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub held_taps_per_second: InheritableVariable<f32>,
    /// How long a monster shows white after a hit, in seconds.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub flash_seconds: InheritableVariable<f32>,
    /// The smoke puffs that an ordinary monster bursts into. Bosses make three times as many.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub burst_puffs: InheritableVariable<u32>,
    /// How fast a held key or stick moves the reticle, in field units a second.
    #[visit(optional)]
    #[reflect(min_value = 50.0, max_value = 5000.0)]
    pub reticle_speed: InheritableVariable<f32>,

    /// The tick of the next tap of a held button.
    #[visit(skip)]
    #[reflect(hidden)]
    next_held_tap: f32,
    /// How far a boss's drum had come towards its next beat.
    #[visit(skip)]
    #[reflect(hidden)]
    beat: f32,
}

impl Default for CombatScript {
    fn default() -> Self {
        Self {
            held_taps_per_second: 3.0.into(),
            flash_seconds: 0.14.into(),
            burst_puffs: 5.into(),
            reticle_speed: 900.0.into(),
            next_held_tap: 0.0,
            beat: 0.0,
        }
    }
}

impl CombatScript {
    fn strike(
        &self,
        session: &mut BattleSession,
        services: &mut Context,
        monster: MonsterId,
        at: Vec2,
        number: Particle,
        sound: Sound,
    ) {
        services.audio.play(sound);
        session.effects.flinch(monster, *self.flash_seconds);
        session.effects.scatter(1, 120.0, Particle::new(Picture::FxHit, at, 0.16).scale(0.5, 0.9));
        if services.settings().damage_numbers {
            session.effects.scatter(1, 60.0, number);
        }
    }

    fn burst(
        &self,
        session: &mut BattleSession,
        services: &mut Context,
        monster: MonsterId,
        at: Vec2,
        rank: Rank,
    ) {
        let (size, share, sound) = match rank {
            Rank::Normal => (1.0, 1, Sound::Kill),
            _ => (1.9, 3, Sound::BossKill),
        };
        let radius = session.battle().setup().tuning.radius(rank);
        session.effects.add(Particle::fallen(monster, at, radius, 0.45 * size * size));
        if rank == Rank::Normal && !session.style.bursts_small_kills {
            return services.audio.play_softly(sound, CROWD_GAIN);
        }
        services.audio.play(sound);
        session.effects.scatter(
            2 * share,
            260.0 * size,
            Particle::new(Picture::FxDizzy, at, 0.55).gravity(400.0),
        );
        let puff = Particle::new(Picture::FxPuff, at, 0.45).scale(0.85 * size, 0.15);
        session.effects.scatter(*self.burst_puffs * share, 190.0 * size, puff);
        let spark = Particle::new(Picture::FxSpark, at, 0.5).color(GOLD).gravity(500.0);
        session.effects.scatter(4 * share, 330.0 * size, spark);
        let soul = Particle::new(Picture::FxSoul, at, 0.9).scale(0.3 * size, size);
        session.effects.add(soul.velocity(Vec2::new(0.0, -90.0)));
        if pays_gold(&session.run) {
            session.effects.scatter(share * share, 240.0, Particle::coin(at));
        }
    }
}

impl ScriptTrait for CombatScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        if !session.is_running {
            return Ok(());
        }
        let (battle, controls, settings) =
            (session.run.battle(), &services.controls, services.settings());
        if session.style.spreads_crowd {
            session.crowd.advance(battle.monsters(), ctx.dt * settings.speed.factor());
        }
        if session.style.is_reticle_steered {
            let velocity = controls.steering() * *self.reticle_speed;
            session.reticle.advance(
                battle,
                &session.crowd,
                velocity,
                controls.steering_age,
                ctx.dt,
            );
        } else {
            session.reticle.keep_watch(battle, &session.crowd, ctx.dt);
        }

        let held = session.held.last().filter(|_| settings.hold_to_tap);
        let held_at = held.and_then(|&pointer| session.place_of(pointer, services));
        let now = battle.tick() as f32;
        let gap = TICKS_PER_SECOND as f32 / *self.held_taps_per_second;
        let drum = battle.targets().iter().find(|it| it.role == Role::Token(Token::Drum));
        let beat = drum.map_or(0.0, |drum| drum.beat());
        if beat < std::mem::replace(&mut self.beat, beat) && drum.is_some() {
            services.audio.play(Sound::Beat);
        }

        let places =
            Vec::from_iter(session.taps.drain(..).map(|at| at.unwrap_or(session.reticle.at)));
        let mut taps =
            Vec::from_iter(places.into_iter().map(|at| (at, session.command_for_tap(at))));
        if !taps.is_empty() || held_at.is_none() {
            self.next_held_tap = now + gap;
        }
        while let Some(at) = held_at.filter(|_| self.next_held_tap <= now) {
            // Counted on from the last due time, not from now, so that the rate never drifts.
            self.next_held_tap += gap;
            taps.push((at, Command::Tap(session.aim(at))));
        }
        for (at, command) in taps {
            session.command(command);
            session.effects.add(Particle::new(Picture::FxRing, at, 0.28).scale(0.3, 1.0));
        }
        for pointer in session.held.clone() {
            if let Some(at) = session.place_of(pointer, services) {
                session.follow_swipe(pointer, at, services.clock);
            }
        }
        for flick in std::mem::take(&mut session.flicks) {
            session.command(flick);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let (crowd, is_thronged) = (&session.crowd, session.run.battle().monsters().len() > THRONG);
        match some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0 {
            Event::Missed { at } => {
                services.audio.play(Sound::Miss);
                session.effects.add(Particle::new(Picture::FxPuff, at, 0.25).scale(0.2, 0.45));
            }
            Event::Hit { monster, damage, at } => {
                let at = at + crowd.offset(monster);
                self.strike(
                    session,
                    services,
                    monster,
                    at,
                    Particle::number(damage.into(), at),
                    Sound::Hit,
                );
            }
            Event::Struck { monster, damage, crit, source, at } => {
                let at = at + crowd.offset(monster);
                let number = Particle::number(damage, at);
                match source {
                    Source::Tap | Source::Card if crit => {
                        self.strike(
                            session,
                            services,
                            monster,
                            at,
                            number.scale(1.5, 0.95).color(GOLD),
                            Sound::Crit,
                        );
                    }
                    Source::Tap | Source::Card => {
                        self.strike(session, services, monster, at, number, Sound::Hit)
                    }
                    // What fights by itself hits so often that only its crits get a number.
                    _ => {
                        match session.style.flashes_weapon_hits {
                            true => session.effects.flinch(monster, *self.flash_seconds / 2.0),
                            false => session.effects.wince(monster, *self.flash_seconds),
                        }
                        if crit && !is_thronged && services.settings().damage_numbers {
                            session.effects.scatter(1, 60.0, number.scale(0.7, 0.5).color(GOLD));
                        }
                    }
                }
            }
            Event::Killed { monster, rank, at } => {
                let at = at + crowd.offset(monster);
                self.burst(session, services, monster, at, rank);
            }
            event if show_trait_event(event, session, services) => {}
            event => show_event(event, session, services),
        }
        Ok(())
    }
}
