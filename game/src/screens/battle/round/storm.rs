//! What shows the waves to come: the clouds, the barred routes and the HUD's bar.

use crate::{
    context::Context,
    render::{Cue, GOLD, INK, Pose, Quad, Stand, numerals},
    services::assets::{Art, Clip, Picture},
    sessions::{BattleSession, Cloud},
};
use castle_rules::{Battle, Rank, TICKS_PER_SECOND, Vec2};
use fyrox::core::{color::Color, math::Rect};

/// More would hide each other.
const MOST_RIDERS: usize = 3;
const RIDER_SIDE: f32 = 62.0;
const PASSED: Color = Color::opaque(120, 110, 118);

pub fn paint_clouds(session: &BattleSession, ctx: &Context, quads: &mut Vec<Quad>) {
    let (battle, art, spread) = (session.battle(), &ctx.assets.art, session.crowd.spread);
    let Some(storm) = battle.storm().filter(|_| battle.tick() > 0 && battle.outcome().is_none())
    else {
        return;
    };
    let is_breaking = battle.is_wave_dropping() || storm.countdown < TICKS_PER_SECOND;
    let age = (storm.full_countdown - storm.countdown) as f32 / 20.0;
    let size = spread.0.clamp(0.8, 1.3)
        * 0.78
        * if is_breaking { 1.0 } else { age.clamp(0.05, 1.0).sqrt() };
    let (clouds, reward) = (Cloud::all(battle), battle.call_reward());
    // Sorted by atlas, as each change of one is a draw call.
    let (mut vapour, mut bodies, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    for (place, cloud) in clouds.iter().enumerate() {
        let phase = ctx.clock * 1.6 + cloud.at.x;
        let shiver = if is_breaking { 3.0 * (45.0 * ctx.clock).sin() } else { 0.0 };
        let at = spread.apply(cloud.at) + Vec2::new(shiver, 4.0 * phase.sin());
        let mut riders = cloud.riders.clone();
        // The rarest are the ones to look out for.
        riders.sort_by_key(|&(_, count)| count);
        riders.truncate(MOST_RIDERS);
        for (seat, &(species, count)) in riders.iter().enumerate() {
            let is_champion =
                ctx.assets.content.rank_of(species).is_some_and(|it| it != Rank::Normal);
            let side = RIDER_SIDE * spread.figure_scale() * if is_champion { 1.7 } else { 1.0 };
            let across = (seat as f32 - (riders.len() - 1) as f32 / 2.0) * 70.0 * size;
            let rig = ctx.assets.rigs.get(species.as_str());
            let pose = Pose::of(rig, [Cue::after(phase / 1.6 + seat as f32, Clip::Idle, rig)]);
            let stand = Stand::around(at + Vec2::new(across, -14.0 - 0.4 * side), side);
            pose.paint(art.species(species), stand, &mut bodies);
            if count > 1 {
                numbers.extend(numerals(art, count, at + Vec2::new(across, 10.0), 0.8));
            }
        }
        if let Some(gold) = reward {
            let bolt = Quad::new(&art[Picture::StormBolt], at + Vec2::new(0.0, 52.0));
            vapour.push(bolt.scale(0.72 + 0.06 * (7.0 * ctx.clock).sin()));
            if place == clouds.len() / 2 && gold > 0 && !ctx.player.is_in_pack() {
                numbers.push(Quad::new(&art[Picture::FxCoin], at + Vec2::new(38.0, 58.0)));
                numbers.extend(
                    numerals(art, gold, at + Vec2::new(76.0, 58.0), 0.8).map(|it| it.color(GOLD)),
                );
            }
        }
        vapour.push(Quad::new(&art[Picture::StormCloud], at).stretch(size, 0.72 * size.min(1.0)));
    }
    quads.extend(vapour.into_iter().chain(bodies).chain(numbers));
}

/// On each barred route, until a monster has dropped there. It shakes while one waits above.
pub fn paint_barricades(session: &BattleSession, ctx: &Context, quads: &mut Vec<Quad>) {
    let battle = session.battle();
    for &number in
        battle.setup().barred.iter().filter(|&&zone| battle.dropped().all(|it| it.zone != zone))
    {
        let Some(zone) = battle.layout().zones.get(number.get() as usize - 1) else { continue };
        let is_doomed = battle.tick() > 0 && battle.on_the_cloud().any(|it| it.zone == number);
        let tilt = if is_doomed { 0.05 * (25.0 * ctx.clock).sin() } else { 0.0 };
        let at = session.crowd.spread.apply(zone.centre.into());
        quads.push(Quad::new(&ctx.assets.art[Picture::Barricade], at).rotate(tilt));
    }
}

/// A sign for each wave, on a line that fills as the next one nears. `area` is on the canvas.
pub fn paint_wave_bar(battle: &Battle, area: Rect<f32>, art: &Art, quads: &mut Vec<Quad>) {
    let (waves, Some(storm)) = (&battle.setup().waves, battle.storm()) else { return };
    let (side, middle) = (area.h(), area.center().y);
    let (left, length) = (area.x() + 0.15 * side, area.w() - 0.65 * side);
    let nearness = match battle.is_wave_dropping() || storm.broken == waves.len() {
        true => 0.0,
        false => 1.0 - storm.countdown as f32 / storm.full_countdown.max(1) as f32,
    };
    let step = length / waves.len() as f32;
    let line = |length: f32| Rect::new(left, middle - 0.11 * side, length, 0.22 * side);
    let edged = line(length).inflate(0.09 * side, 0.09 * side);
    for (area, color) in [(edged, INK), (line(step * (storm.broken as f32 + nearness)), GOLD)] {
        quads.push(Quad::solid(&art[Picture::FxDisc], area).color(color));
    }
    for (wave, number) in waves.iter().zip(1..) {
        let (picture, size) = match () {
            _ if number == waves.len() && battle.setup().champion().is_some() => {
                (Picture::WaveChampion, 1.0)
            }
            _ if wave.is_big => (Picture::WaveBig, 0.95),
            _ => (Picture::WavePlain, 0.75),
        };
        let sign = Quad::new(&art[picture], Vec2::new(left + step * number as f32, middle));
        let color = if number <= storm.broken { PASSED } else { Color::WHITE };
        quads.push(sign.sized(size * side, size * side).color(color));
    }
}
