use super::{Quad, Wash, noise};
use crate::{
    app::{App, Fight},
    assets::{Art, Picture},
};
use castle_rules::{Monster, Phase, Rank, TICKS_PER_SECOND, Vec2};

/// The picture is a little larger than the circle that the rules hit, as it has thin limbs.
const PICTURE_TO_BODY: f32 = 1.08;
const MAX_PIPS: u32 = 10;

pub(super) fn paint(app: &App, fight: &Fight, ticks_ahead: f32, quads: &mut Vec<Quad>) {
    let (art, battle) = (&app.assets.art, fight.run.battle());
    // Part-way from the last tick to this one, so that motion is smooth at any speed.
    let between = if battle.outcome().is_some() { 1.0 } else { fight.ticks_owed + ticks_ahead };
    let mut placed: Vec<_> = (battle.monsters().iter())
        .map(|monster| {
            let (ground, height) = monster.previous;
            let height = (height + (monster.height - height) * between).max(0.0);
            (monster, ground.lerp(monster.ground, between), height)
        })
        .collect();
    placed.sort_by(|a, b| (a.2 > 0.0).cmp(&(b.2 > 0.0)).then(a.1.y.total_cmp(&b.1.y)));

    for &(monster, ground, height) in &placed {
        let nearness = 1.0 / (1.0 + height / 160.0);
        let shadow = Quad::new(&art[Picture::FxShadow], ground - Vec2::new(0.0, 3.0));
        let width = monster.radius * 1.5 * nearness;
        quads.push(shadow.sized(width, width * 0.4).opacity(0.3));
    }
    for &(monster, ground, height) in &placed {
        let spawn = &battle.setup().spawns[monster.id.0];
        let seconds = (monster.ticks_in_phase as f32 + between) / TICKS_PER_SECOND as f32;
        let flinch = app.effects.flinch_of(monster.id);
        let pose = Pose::of(monster, seconds);
        let (wide, tall) = (1.0 + pose.squash + 0.18 * flinch, 1.0 - pose.squash - 0.18 * flinch);
        let side = 2.0 * monster.radius * PICTURE_TO_BODY;
        let centre = ground - Vec2::new(0.0, height + pose.hop + side * (tall / 2.0 - 0.04));
        let body = Quad::new(art.species(&spawn.species), centre).sized(side * wide, side * tall);
        let wash = if flinch > 0.4 && app.settings().flashes { Wash::Flash } else { Wash::None };
        quads.push(Quad { wash, ..body.rotate(pose.lean) });

        if monster.rank == Rank::Normal && monster.hp < spawn.hp.get() {
            let above_head = ground - Vec2::new(0.0, height + side + 6.0);
            paint_pips(art, monster.hp, spawn.hp.get(), above_head, quads);
        }
    }

    if let Some(&(monster, ground, height)) = placed.last().filter(|_| app.shows_first_hint()) {
        let press = (app.clock * 7.0).sin();
        let beside = Vec2::new(30.0, 62.0 + 7.0 * press - height - monster.radius);
        quads.push(Quad::new(&art[Picture::Hand], ground + beside));
    }
}

struct Pose {
    /// Radians.
    lean: f32,
    /// Positive is wider and flatter.
    squash: f32,
    hop: f32,
}

impl Pose {
    fn of(monster: &Monster, seconds: f32) -> Self {
        let own = noise(monster.id.0 as u32 + 1);
        let heavy = if monster.rank == Rank::Normal { 1.0 } else { 0.45 };
        match monster.phase {
            Phase::Walking => {
                let stride = seconds * (8.0 + 2.0 * own) * heavy;
                let landing = (-seconds * 9.0).exp() * (seconds * 24.0).cos();
                Self {
                    lean: 0.1 * heavy * stride.sin(),
                    squash: 0.32 * landing + 0.035 * (2.0 * stride).cos(),
                    hop: 5.0 * stride.sin().abs(),
                }
            }
            Phase::Hurled => Self { lean: seconds * 15.7, squash: 0.0, hop: 0.0 },
            _ => {
                let tumble = (seconds * 4.5 + own * 6.0).sin() * (1.0 - seconds / 2.4).max(0.0);
                Self { lean: 0.9 * heavy * tumble, squash: -0.05 * seconds.min(2.0), hop: 0.0 }
            }
        }
    }
}

/// One bead for each tap that it takes, or a share of ten for tougher monsters.
fn paint_pips(art: &Art, hp: u32, full_hp: u32, centre: Vec2, quads: &mut Vec<Quad>) {
    let pips = full_hp.min(MAX_PIPS);
    let filled = (hp * pips).div_ceil(full_hp);
    let spacing = if pips > 6 { 10.0 } else { 13.0 };
    for pip in (0..pips).rev() {
        let picture = if pip < filled { Picture::FxPip } else { Picture::FxPipEmpty };
        let offset = (pip as f32 - (pips - 1) as f32 / 2.0) * spacing;
        quads.push(Quad::new(&art[picture], centre + Vec2::new(offset, 0.0)));
    }
}
