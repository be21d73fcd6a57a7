//! The sight and sound of each event that Normal adds, for the `Combat` script.

use super::text;
use crate::{
    context::Context,
    render::{GOLD, Particle, RED, rarity_color},
    services::assets::{Clip, Picture, Sound},
    sessions::{Banner, BattleSession},
};
use castle_rules::{
    Event, FIELD_SIZE, Role, Source, Vec2,
    content::{Balance, Rarity},
};
use fyrox::core::color::Color;

const GREEN: Color = Color::opaque(0x6F, 0xD0, 0x5C);
/// Light, so that it shows on dark ground to those who see no red. Only harm flashes the edges.
const HURT: Color = Color::opaque(0xFF, 0x7A, 0x6A);
const BLUE: Color = Color::opaque(0x6C, 0xB8, 0xF0);
const BANNER_SECONDS: f32 = 1.6;
/// Weapons never stop, so they stay behind the player's own hits.
const WEAPON_GAIN: f32 = 0.55;

fn swell(picture: Picture, at: Vec2, scale: f32) -> Particle {
    Particle::new(picture, at, 0.4).scale(0.6 * scale, scale)
}

fn puff(session: &mut BattleSession, at: Vec2) {
    session.effects.scatter(4, 130.0, Particle::new(Picture::FxPuff, at, 0.35).scale(0.7, 0.2));
}

fn sparkle(session: &mut BattleSession, at: Vec2, count: u32) {
    session.effects.scatter(count, 300.0, Particle::new(Picture::FxSpark, at, 0.45).color(GOLD));
}

fn number(session: &mut BattleSession, services: &Context, number: Particle) {
    if services.settings().damage_numbers {
        session.effects.scatter(1, 40.0, number);
    }
}

pub fn show_event(event: Event, session: &mut BattleSession, services: &mut Context) {
    let Some(combat) = session.run.battle().combat() else { return };
    let (kit, warden, by_hand) =
        (combat.kit.clone(), combat.warden.at, session.run.is_played_by_hand());
    let overhead = warden - Vec2::new(0.0, 110.0);
    let sound = match event {
        Event::Fired { weapon, at } => {
            let spread = session.crowd.spread;
            let way = spread.apply(at) - spread.apply(combat.turrets[weapon].at);
            session.cast.point(weapon, way);
            return services.audio.play_named(&kit.weapons[weapon].form.sound, WEAPON_GAIN);
        }
        Event::Played { card } => {
            session.cast.warden.begin(Clip::Act);
            return services.audio.play_named(&kit.deck[card].sound, 1.0);
        }
        Event::SoulUsed => {
            session.cast.soul.begin(Clip::Act);
            session.effects.shake(5.0);
            let Some(soul) = &kit.soul else { return };
            return services.audio.play_named(&soul.sound, 1.0);
        }
        Event::Burst { look, at, radius, angle } => {
            let opacity = session.style.burst_opacity;
            let burst = Particle::burst(look, at, radius, angle);
            return session.effects.add(burst.color(Color::WHITE.with_new_alpha(opacity)));
        }
        Event::Poisoned { .. } if !session.style.numbers_poison => return,
        Event::Poisoned { damage, at, .. } => {
            return number(
                session,
                services,
                Particle::number(damage, at).scale(0.5, 0.4).color(GREEN),
            );
        }
        Event::Coins { at, .. } => return session.effects.scatter(2, 260.0, Particle::coin(at)),
        Event::Refused(refusal) if by_hand => {
            session.refusal = session.last_used.map(|control| (control, refusal, services.clock));
            Sound::Denied
        }
        Event::Deflected { source: Source::Tap | Source::Card, at } => {
            session.effects.add(swell(Picture::MarkBlock, at, 1.5));
            Sound::Clang
        }
        Event::Chipped { at } => {
            sparkle(session, at, 3);
            Sound::Pop
        }
        Event::Conjured { role: Role::Shot, .. } => Sound::Throw,
        Event::Conjured { role, at, .. } => {
            puff(session, at);
            if role == Role::Minion { Sound::Conjure } else { return }
        }
        Event::Vanished { role, at, monster } => {
            if role == Role::Minion {
                session.cast.kill(monster);
            }
            puff(session, at);
            if role == Role::Minion { Sound::Pop } else { return }
        }
        Event::Blinked { from, to } => {
            session.effects.add(swell(Picture::BurstSmoke, from, 0.8));
            puff(session, to);
            Sound::Blink
        }
        Event::Enraged { at } => {
            session.effects.add(swell(Picture::BurstRally, at, 3.0).color(RED));
            Sound::Roar
        }
        Event::Mended { at } => {
            session.effects.add(swell(Picture::BurstHeal, at, 2.0));
            Sound::Heal
        }
        Event::PhaseChanged { .. } => {
            session.effects.shake(14.0);
            Sound::Phase
        }
        Event::TrickBegan(_) => Sound::Conjure,
        Event::TrickSolved { at } => {
            sparkle(session, at, 14);
            Sound::Solved
        }
        Event::Drew { .. } => Sound::Draw,
        Event::WardenHurt { damage } => {
            session.cast.warden.begin(Clip::Hurt);
            number(session, services, Particle::number(damage, warden).scale(1.1, 0.8).color(HURT));
            session.effects.flash(HURT, 0.6);
            Sound::Hurt
        }
        Event::Soaked => {
            session.effects.add(swell(Picture::BurstShield, warden, 2.0));
            Sound::Shield
        }
        Event::WardenDown => Sound::Down,
        Event::WardenRose => {
            session.effects.add(swell(Picture::BurstHeal, warden, 1.6));
            Sound::Rise
        }
        Event::Healed { amount } => {
            number(
                session,
                services,
                Particle::number(amount, warden).scale(1.1, 0.8).color(GREEN),
            );
            session.effects.add(swell(Picture::BurstHeal, warden, 1.2));
            Sound::Heal
        }
        Event::Resonated => {
            session
                .banners
                .push(services.strings().get(text::BANNER_RESONANCE).into(), BANNER_SECONDS);
            Sound::Resonance
        }
        Event::Turned(Balance::ExtremeYang) => {
            session.effects.flash(GOLD, 0.9);
            session.effects.add(swell(Picture::IconSun, overhead, 2.4));
            Sound::Yang
        }
        Event::Turned(Balance::ExtremeYin) => {
            session.effects.flash(BLUE, 0.9);
            session.effects.add(swell(Picture::IconMoon, overhead, 2.4));
            Sound::Yin
        }
        Event::Captured { monster, at } => {
            let Some(species) = session.run.battle().species_of_fallen(monster) else { return };
            let name = services.strings().species(species);
            let text = services.strings().fill(text::TOAST_CAPTURED, [name.into()]);
            let picture = Some(services.assets.art.species(species).clone());
            session.banners.push_first(Banner { text, picture }, BANNER_SECONDS);
            session.cast.remove(monster);
            let gourd = Particle::new(Picture::IconCapture, at, 0.7).scale(2.4, 1.0);
            session.effects.add(gourd.velocity((warden - at) * (1.0 / 0.7)));
            Sound::Capture
        }
        Event::Escaped { at } => {
            session
                .banners
                .push_first(services.strings().get(text::TOAST_ESCAPED).into(), BANNER_SECONDS);
            session.effects.add(swell(Picture::IconCapture, at, 2.0).spin(9.0));
            Sound::Escape
        }
        Event::Summoned { at } => {
            session.effects.add(swell(Picture::BurstSmoke, at, 1.6));
            Sound::Summon
        }
        Event::Chest { at } => {
            // In a round a champion drops it, whose death it must not cover.
            let aside = Vec2::new(130.0_f32.copysign(FIELD_SIZE / 2.0 - at.x), 70.0);
            let at = if session.battle().hunt().is_some() { at } else { at + aside };
            session.effects.add(Particle::new(Picture::FxRays, at, 1.8).scale(0.8, 2.0).spin(1.2));
            session.effects.add(Particle::new(Picture::Chest, at, 1.8).scale(1.0, 1.6));
            session.banners.push(services.strings().get(text::TOAST_CHEST).into(), BANNER_SECONDS);
            Sound::Chest
        }
        Event::Dropped { rarity, at } => {
            let (color, size) = rarity.map_or((Color::WHITE, 0.5), |it| (rarity_color(it), 0.9));
            if rarity.is_some() {
                let beam = Particle::new(Picture::LootBeam, at, 0.7).scale(1.0, 2.6).spin(1.5);
                session.effects.add(beam.color(color));
            }
            session.effects.add(Particle::loot(at).scale(size, 0.6 * size).color(color));
            if rarity == Some(Rarity::Legendary) { Sound::Legendary } else { Sound::Loot }
        }
        Event::Used { supply } => {
            return services.audio.play_named(&kit.supplies[supply].sound, 1.0);
        }
        Event::Dodged => {
            puff(session, warden);
            Sound::Miss
        }
        _ => return,
    };
    services.audio.play(sound);
}
