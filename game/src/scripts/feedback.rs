//! The sight and sound of each event that Normal adds, for the `Combat` script.

use super::prelude::*;
use crate::{
    app::App,
    assets::Phrase,
    view::{GOLD, RED, rarity_color},
};
use castle_rules::{
    Role, Source,
    content::{Balance, Rarity},
};

const GREEN: Color = Color::opaque(0x6F, 0xD0, 0x5C);
const BLUE: Color = Color::opaque(0x6C, 0xB8, 0xF0);
const BANNER_SECONDS: f32 = 1.6;
/// Weapons never stop, so they stay behind the player's own hits.
const WEAPON_GAIN: f32 = 0.55;
/// A hunt has so many at once that they must let the monsters show through.
const CROWDED_BURST: u8 = 150;

fn swell(picture: Picture, at: Vec2, scale: f32) -> Particle {
    Particle::new(picture, at, 0.4).scale(0.6 * scale, scale)
}

fn puff(app: &mut App, at: Vec2) {
    app.effects.scatter(4, 130.0, Particle::new(Picture::FxPuff, at, 0.35).scale(0.7, 0.2));
}

fn sparkle(app: &mut App, at: Vec2, count: u32) {
    app.effects.scatter(count, 300.0, Particle::new(Picture::FxSpark, at, 0.45).color(GOLD));
}

fn number(app: &mut App, number: Particle) {
    if app.settings().damage_numbers {
        app.effects.scatter(1, 40.0, number);
    }
}

pub(super) fn show(app: &mut App, event: Event) {
    let Some(fight) = &app.fight else { return };
    let Some(combat) = fight.run.battle().combat() else { return };
    let (kit, warden, by_hand) =
        (combat.kit.clone(), combat.warden.at, fight.run.is_played_by_hand());
    let overhead = warden - Vec2::new(0.0, 110.0);
    let sound = match event {
        Event::Fired { weapon } => {
            return app.audio.play_named(&kit.weapons[weapon].form.sound, WEAPON_GAIN);
        }
        Event::Played { card } => return app.audio.play_named(&kit.deck[card].sound, 1.0),
        Event::SoulUsed => {
            app.effects.shake(5.0);
            return kit.soul.iter().for_each(|soul| app.audio.play_named(&soul.sound, 1.0));
        }
        Event::Burst { look, at, radius, angle } => {
            let opacity = if app.hunt().is_some() { CROWDED_BURST } else { u8::MAX };
            let burst = Particle::burst(look, at, radius, angle);
            return app.effects.add(burst.color(Color::WHITE.with_new_alpha(opacity)));
        }
        Event::Poisoned { .. } if app.hunt().is_some() => {
            return;
        }
        Event::Poisoned { damage, at, .. } => {
            return number(app, Particle::number(damage, at).scale(0.5, 0.4).color(GREEN));
        }
        Event::Coins { at, .. } => return app.effects.scatter(2, 260.0, Particle::coin(at)),
        Event::Refused(refusal) if by_hand => {
            app.notices.toast(app.strings().refusal(refusal));
            Sound::Denied
        }
        Event::Deflected { source: Source::Tap | Source::Card, at } => {
            app.effects.add(swell(Picture::MarkBlock, at, 1.5));
            Sound::Clang
        }
        Event::Chipped { at } => {
            sparkle(app, at, 3);
            Sound::Pop
        }
        Event::Conjured { role: Role::Shot, .. } => Sound::Throw,
        Event::Conjured { role, at, .. } => {
            puff(app, at);
            if role == Role::Minion { Sound::Conjure } else { return }
        }
        Event::Vanished { role, at, .. } => {
            puff(app, at);
            if role == Role::Minion { Sound::Pop } else { return }
        }
        Event::Blinked { from, to } => {
            app.effects.add(swell(Picture::BurstSmoke, from, 0.8));
            puff(app, to);
            Sound::Blink
        }
        Event::Enraged { at } => {
            app.effects.add(swell(Picture::BurstRally, at, 3.0).color(RED));
            Sound::Roar
        }
        Event::Mended { at } => {
            app.effects.add(swell(Picture::BurstHeal, at, 2.0));
            Sound::Heal
        }
        Event::PhaseChanged { .. } => {
            app.effects.shake(14.0);
            Sound::Phase
        }
        Event::TrickBegan(_) => Sound::Conjure,
        Event::TrickSolved { at } => {
            sparkle(app, at, 14);
            Sound::Solved
        }
        Event::Drew { .. } => Sound::Draw,
        Event::WardenHurt { damage } => {
            number(app, Particle::number(damage, warden).scale(1.1, 0.8).color(RED));
            app.effects.flash(RED, 0.6);
            Sound::Hurt
        }
        Event::Soaked => {
            app.effects.add(swell(Picture::BurstShield, warden, 2.0));
            Sound::Shield
        }
        Event::WardenDown => Sound::Down,
        Event::WardenRose => {
            app.effects.add(swell(Picture::BurstHeal, warden, 1.6));
            Sound::Rise
        }
        Event::Healed { amount } => {
            number(app, Particle::number(amount, warden).scale(1.1, 0.8).color(GREEN));
            app.effects.flash(GREEN, 0.7);
            Sound::Heal
        }
        Event::Resonated => {
            app.notices.raise_banner(app.strings().get(Phrase::BannerResonance), BANNER_SECONDS);
            Sound::Resonance
        }
        Event::Turned(Balance::ExtremeYang) => {
            app.effects.flash(GOLD, 0.9);
            app.effects.add(swell(Picture::IconSun, overhead, 2.4));
            Sound::Yang
        }
        Event::Turned(Balance::ExtremeYin) => {
            app.effects.flash(BLUE, 0.9);
            app.effects.add(swell(Picture::IconMoon, overhead, 2.4));
            Sound::Yin
        }
        Event::Captured { monster, at } => {
            let Some(species) = fight.run.battle().species_of_fallen(monster) else { return };
            let name = app.strings().species(species);
            app.notices.toast(app.strings().fill(Phrase::ToastCaptured, [name.into()]));
            let gourd = Particle::new(Picture::IconCapture, at, 0.7).scale(2.4, 1.0);
            app.effects.add(gourd.velocity((warden - at) * (1.0 / 0.7)));
            Sound::Capture
        }
        Event::Escaped { at } => {
            app.notices.toast(app.strings().get(Phrase::ToastEscaped));
            app.effects.add(swell(Picture::IconCapture, at, 2.0).spin(9.0));
            Sound::Escape
        }
        Event::Summoned { at } => {
            app.effects.add(swell(Picture::BurstSmoke, at, 1.6));
            Sound::Summon
        }
        Event::Chest { at } => {
            app.effects.add(Particle::new(Picture::FxRays, at, 1.8).scale(0.8, 2.0).spin(1.2));
            app.effects.add(Particle::new(Picture::Chest, at, 1.8).scale(1.0, 1.6));
            app.notices.toast(app.strings().get(Phrase::ToastChest));
            Sound::Chest
        }
        Event::Dropped { rarity, at } => {
            let (color, size) = rarity.map_or((Color::WHITE, 0.5), |it| (rarity_color(it), 0.9));
            if rarity.is_some() {
                let beam = Particle::new(Picture::LootBeam, at, 0.7).scale(1.0, 2.6).spin(1.5);
                app.effects.add(beam.color(color));
            }
            app.effects.add(Particle::loot(at).scale(size, 0.6 * size).color(color));
            if rarity == Some(Rarity::Legendary) { Sound::Legendary } else { Sound::Loot }
        }
        Event::Used { supply } => return app.audio.play_named(&kit.supplies[supply].sound, 1.0),
        Event::Dodged => {
            puff(app, warden);
            Sound::Miss
        }
        _ => return,
    };
    app.audio.play(sound);
}
