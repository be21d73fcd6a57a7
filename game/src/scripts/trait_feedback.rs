//! The sight and sound of traits, flicks and waves, for the `Combat` script.

use super::text;
use crate::{
    context::Context,
    render::{GOLD, Particle, RED},
    services::assets::{Picture, Sound},
    sessions::{BattleSession, Hit},
};
use castle_rules::{Event, MonsterId, Vec2, content::TraitKind};
use fyrox::core::color::Color;

const BANNER_SECONDS: f32 = 2.0;
/// For what monsters do over and over.
const AURA_GAIN: f32 = 0.45;
const EARTH: Color = Color::opaque(0xB8, 0x86, 0x50);

/// It pops up over the spot.
fn mark(picture: Picture, at: Vec2) -> Particle {
    Particle::new(picture, at, 0.6).scale(0.7, 1.2).velocity(Vec2::new(0.0, -80.0))
}

fn dust(session: &mut BattleSession, at: Vec2, color: Color) {
    session.effects.scatter(
        5,
        170.0,
        Particle::new(Picture::FxPuff, at, 0.4).scale(0.7, 0.2).color(color),
    );
}

/// Returns whether it was one of these events.
pub fn show_trait_event(event: Event, session: &mut BattleSession, services: &mut Context) -> bool {
    let sound = match event {
        Event::WaveBroke { is_big: false } => Sound::Wave,
        Event::WaveBroke { is_big: true } => {
            if session.battle().on_the_cloud().all(|it| it.rank == castle_rules::Rank::Normal) {
                session
                    .banners
                    .push(services.strings().get(text::BANNER_BIG_WAVE).into(), BANNER_SECONDS);
            }
            session.effects.shake(7.0);
            Sound::BigWave
        }
        Event::Flicked { monster, is_thrown, at } => {
            let at = at + session.crowd.offset(monster);
            let push = (!is_thrown).then_some(Vec2::new(0.0, -22.0));
            session.cast.hit(monster, Hit { flash_seconds: 0.08, push });
            session.effects.add(Particle::new(Picture::FxHit, at, 0.22).scale(0.9, 1.7));
            if is_thrown { Sound::Flick } else { Sound::Stagger }
        }
        Event::Fumbled { at } => {
            let is_numb = session.combat().is_some_and(|it| it.finger.numb > 0);
            session
                .effects
                .renew(mark(if is_numb { Picture::MarkNumb } else { Picture::IconClose }, at));
            Sound::Fumble
        }
        Event::Crashed { at } => {
            session.effects.scatter(3, 240.0, Particle::new(Picture::FxDizzy, at, 0.45));
            session.effects.shake(3.0);
            Sound::Crash
        }
        Event::Sank { at } => {
            session.effects.add(Particle::new(Picture::FxRing, at, 0.5).scale(0.5, 2.2));
            Sound::Sink
        }
        Event::TraitActed { kind, monster, at } => {
            show_act(kind, monster, at, session, services);
            return true;
        }
        Event::TraitFoiled { kind: TraitKind::Shield, at, .. } => {
            let shard = Particle::new(Picture::FxRubble, at, 0.55).scale(0.6, 0.2).gravity(700.0);
            session.effects.scatter(4, 300.0, shard);
            Sound::ShieldBreak
        }
        Event::TraitFoiled { at, .. } => {
            session.effects.scatter(
                5,
                260.0,
                Particle::new(Picture::FxSpark, at, 0.45).color(GOLD),
            );
            Sound::Foiled
        }
        Event::Breached { from, .. } => {
            let gate = session.battle().layout().gate.into();
            session
                .effects
                .add(Particle::flying(Picture::TokenCurse, from, gate, 0.25).scale(1.2, 2.4));
            session.effects.add(mark(Picture::MarkAlarm, from).scale(1.4, 2.4));
            Sound::Breach
        }
        _ => return false,
    };
    services.audio.play(sound);
    true
}

fn show_act(
    kind: TraitKind,
    monster: MonsterId,
    at: Vec2,
    session: &mut BattleSession,
    services: &mut Context,
) {
    // These have a clip of their own, or act by the clock.
    if !matches!(
        kind,
        TraitKind::Charge | TraitKind::Burrow | TraitKind::Heal | TraitKind::GiveShield
    ) {
        session.cast.act(monster);
    }
    let actor = session.battle().targets().iter().find(|it| it.id == monster);
    let actor = actor.map_or(at, |it| session.crowd.centre(it));
    let warden = session.combat().map_or(at, |it| it.warden.at);
    let (particle, sound, gain) = match kind {
        TraitKind::Thorns => {
            session.effects.flash(RED, 0.5);
            (mark(Picture::MarkNumb, at).scale(1.0, 1.7), Sound::Prick, 1.0)
        }
        TraitKind::Swell => {
            (Particle::new(Picture::FxRing, at, 0.3).scale(1.0, 2.0).color(RED), Sound::Swell, 1.0)
        }
        TraitKind::Shell => (mark(Picture::MarkBlock, at), Sound::Clang, 1.0),
        TraitKind::Shield => (mark(Picture::MarkShield, at), Sound::Shield, AURA_GAIN),
        TraitKind::GiveShield => {
            (Particle::flying(Picture::MarkShield, actor, at, 0.3), Sound::Shield, AURA_GAIN)
        }
        TraitKind::Heal => (
            Particle::flying(Picture::MarkHeal, actor, at, 0.4).scale(0.5, 0.9),
            Sound::Mend,
            AURA_GAIN,
        ),
        TraitKind::Drain => {
            (Particle::flying(Picture::MarkDrain, warden, actor, 0.9), Sound::Draw, AURA_GAIN)
        }
        TraitKind::Feast => {
            (Particle::flying(Picture::FxSoul, at, actor, 0.35).scale(0.9, 0.4), Sound::Chomp, 0.7)
        }
        TraitKind::Lure => {
            (Particle::new(Picture::FxRing, at, 0.25).scale(1.4, 0.3), Sound::Chomp, AURA_GAIN)
        }
        TraitKind::Charge => (mark(Picture::FxPuff, at), Sound::WindUp, 1.0),
        TraitKind::Thief => (mark(Picture::MarkLoot, at), Sound::Steal, 1.0),
        TraitKind::Revive => (mark(Picture::FxDizzy, at), Sound::Rattle, 0.7),
        TraitKind::Enrage => (mark(Picture::MarkRage, at), Sound::Roar, 0.25),
        TraitKind::Burrow => {
            dust(session, at + Vec2::new(0.0, 25.0), EARTH);
            return services.audio.play_softly(Sound::Dig, 0.7);
        }
        _ => return dust(session, at, Color::WHITE),
    };
    session.effects.add(particle);
    services.audio.play_softly(sound, gain);
}
