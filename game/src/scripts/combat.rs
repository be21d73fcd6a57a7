use super::{
    battlefield::BattleEvent, combat_feedback::show_event, prelude::*,
    trait_feedback::show_trait_event,
};
use crate::{
    context::Context,
    render::{GOLD, Particle},
    services::assets::{Clip, Picture, Sound},
    sessions::{BattleSession, Hit, pays_gold},
};
use castle_rules::{Command, Event, MonsterId, Rank, Role, Source, TICKS_PER_SECOND, Token, Vec2};

const CROWD_GAIN: f32 = 0.4;
/// Among more monsters, only the player's own hits get a number.
const THRONG: usize = 300;
/// A hit that takes this share of a monster's full HP is heavy, whoever dealt it.
const HEAVY_SHARE: f32 = 0.45;
/// A streak goes on while kills come this close together.
const STREAK_TICKS: u32 = 80;
/// The semitones that a streak climbs. Its last five then go round.
const STREAK_SCALE: [u32; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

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
    /// Its kills, and the tick of the last.
    #[visit(skip)]
    #[reflect(hidden)]
    streak: (usize, u32),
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
            streak: (0, 0),
        }
    }
}

/// The note and the loudness for a streak of this many kills, if it has one yet.
fn streak_note(kills: usize) -> Option<(u32, f32)> {
    let (step, loop_from) = (kills.checked_sub(3)?, STREAK_SCALE.len() - 5);
    let place = if step < loop_from { step } else { loop_from + (step - loop_from) % 5 };
    Some((STREAK_SCALE[place], (0.45 + 0.05 * step as f32).min(1.0)))
}

/// Away from whatever dealt it.
fn push_of(session: &BattleSession, source: Source, monster: MonsterId, at: Vec2) -> Option<Vec2> {
    let combat = session.combat()?;
    let from = match source {
        Source::Weapon(index) => combat.turrets.get(index)?.at,
        _ => combat.warden.at,
    };
    let distance = if session.cast.actor(monster)?.rank == Rank::Normal { 26.0 } else { 12.0 };
    Some((at - from) * (distance / at.distance(from).max(1.0)))
}

/// Of an event that must be shown where its monster is drawn, and does not say which that is.
fn place_on_a_body(event: &mut Event) -> Option<&mut Vec2> {
    match event {
        Event::Poisoned { at, .. }
        | Event::Deflected { at, .. }
        | Event::Fumbled { at }
        | Event::Crashed { at }
        | Event::TraitActed { at, .. }
        | Event::TraitFoiled { at, .. }
        | Event::Fired { at, .. } => Some(at),
        // A wider one marks an area, which stays where it is.
        Event::Burst { at, radius: ..=70.0, .. } => Some(at),
        _ => None,
    }
}

impl CombatScript {
    fn sound_streak(&mut self, tick: u32, services: &mut Context) {
        let (kills, last) = self.streak;
        self.streak = (if tick - last <= STREAK_TICKS { kills + 1 } else { 1 }, tick);
        if let Some((semitones, gain)) = streak_note(self.streak.0) {
            services.audio.play_note(Sound::Streak, semitones, gain);
        }
    }

    fn strike(
        &self,
        session: &mut BattleSession,
        services: &mut Context,
        at: Vec2,
        number: Particle,
        sound: Sound,
    ) {
        services.audio.play(sound);
        // Only the last, or a blast on a crowd would put one over every face.
        session.effects.renew(Particle::new(Picture::FxHit, at, 0.16).scale(0.5, 0.9).spin(3.0));
        if services.settings().damage_numbers {
            session.effects.scatter(1, 60.0, number);
        }
    }

    fn burst(
        &mut self,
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
        session.cast.kill(monster);
        if rank == Rank::Normal && !session.style.bursts_small_kills {
            return services.audio.play_softly(sound, CROWD_GAIN);
        }
        services.audio.play(sound);
        self.sound_streak(session.battle().tick(), services);
        // From its feet, so that the smoke does not hide its death.
        let feet = at + Vec2::new(0.0, session.battle().setup().tuning.radius(rank));
        let puff = Particle::new(Picture::FxPuff, feet, 0.35).scale(0.4 * size, 0.1);
        session.effects.scatter(*self.burst_puffs * share, 170.0 * size, puff);
        let spark = Particle::new(Picture::FxSpark, at, 0.5).color(GOLD).gravity(500.0);
        session.effects.scatter(4 * share, 330.0 * size, spark);
        if pays_gold(&session.run) && !services.player.is_in_pack() {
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
            session.crowd.advance(battle, ctx.dt * settings.speed.factor());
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
        // The rest of a flinch shows its face.
        let flash = 0.4 * *self.flash_seconds;
        let mut event = some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0;
        if let Some(at) = place_on_a_body(&mut event) {
            *at = *at + crowd.drift_at(session.run.battle(), *at);
        }
        match event {
            Event::Missed { at } => {
                services.audio.play(Sound::Miss);
                session.effects.add(Particle::new(Picture::FxPuff, at, 0.25).scale(0.2, 0.45));
            }
            Event::Hit { monster, damage, at } => {
                let at = at + crowd.offset(monster);
                session.cast.hit(monster, Hit { flash_seconds: flash, push: None });
                session.cast.warden.begin(Clip::Act);
                self.strike(session, services, at, Particle::number(damage.into(), at), Sound::Hit);
            }
            Event::Struck { monster, damage, crit, source, at } => {
                let at = at + crowd.offset(monster);
                let number = Particle::number(damage, at);
                let is_aimed = matches!(source, Source::Tap | Source::Card);
                let target = || session.battle().targets().iter().find(|it| it.id == monster);
                let is_mighty = || {
                    target()
                        .is_some_and(|it| damage.as_f32() >= HEAVY_SHARE * it.max_health.as_f32())
                };
                let is_heavy =
                    source == Source::Card || is_aimed && crit || !is_thronged && is_mighty();
                let push = is_heavy.then(|| push_of(session, source, monster, at)).flatten();
                let flashes = is_aimed || session.style.flashes_weapon_hits && is_heavy;
                session
                    .cast
                    .hit(monster, Hit { flash_seconds: if flashes { flash } else { 0.0 }, push });
                if is_aimed && is_heavy {
                    services.audio.play(Sound::Thud);
                }
                if source == Source::Tap {
                    session.cast.warden.begin(Clip::Act);
                }
                match source {
                    _ if is_aimed && crit => {
                        let number = number.scale(1.5, 0.95).color(GOLD);
                        self.strike(session, services, at, number, Sound::Crit);
                    }
                    _ if is_aimed => self.strike(session, services, at, number, Sound::Hit),
                    // What fights by itself hits so often that only its crits get a number.
                    _ => {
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_streak_climbs_from_its_third_kill_and_then_circles_at_the_top() {
        let notes = Vec::from_iter((1..=16).map(|it| super::streak_note(it).map(|it| it.0)));
        let expected = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 14, 16, 19].map(Some);
        assert_eq!((&notes[..2], &notes[2..]), (&[None; 2][..], &expected[..]));
    }
}
