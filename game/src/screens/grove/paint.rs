//! The Grove: all that stands, walks and grows on its lane.

use super::state::{GrovePage, GroveState};
use crate::{
    context::Context,
    render::{Cue, GOLD, INK, Pose, Quad, RED, Stand, noise, numerals, paint_bar},
    scripts::PlotScript,
    services::assets::{Art, Clip, ContentKey, Facing, Picture},
    sessions::GroveSession,
};
use castle_rules::{
    SpeciesId, Vec2,
    content::GroveRules,
    grove::{Building, Grove, PartyNumber, Raider, Setting, Side, Slot, Villager},
};
use fyrox::{core::color::Color, scene::graph::Graph};
use strum::IntoEnumIterator;

const MONSTER_SIDE: f32 = 76.0;
const FOOTFALLS_PER_SECOND: f32 = 5.0;
const ASLEEP: Color = Color::opaque(140, 140, 170);
const MANASTONE: Color = Color::opaque(222, 196, 255);

pub fn party_color(party: PartyNumber) -> Color {
    // Those that the colour-blind see in one hue differ in lightness.
    const COLORS: [u32; PartyNumber::COUNT] =
        [0xE8434F, 0x4D9BFF, 0xFFD23F, 0x1F8256, 0x6A35B8, 0xFF8C2E, 0x3FE0E0, 0xC95A9C, 0xF4F4F4];
    let [_, red, green, blue] = COLORS[party.index()].to_be_bytes();
    Color::opaque(red, green, blue)
}

struct LanePainter<'a> {
    ctx: &'a Context,
    state: &'a GroveState,
    art: &'a Art,
    rules: &'a GroveRules,
    session: &'a GroveSession,
    grove: &'a Grove,
    on: Setting<'a>,
}

/// Back to front.
pub fn paint_grove(state: &GroveState, graph: &Graph, ctx: &Context, quads: &mut Vec<Quad>) {
    let (session, art, rules) = (&state.session, &ctx.assets.art, ctx.assets.content.grove());
    let lane = LanePainter {
        ctx,
        state,
        art,
        rules,
        session,
        grove: &session.grove,
        on: session.setting(ctx),
    };
    lane.paint_heart(quads);
    Building::iter().for_each(|building| lane.paint_building(building, quads));
    lane.paint_corpses(quads);
    let mut parties = Vec::from_iter(PartyNumber::all());
    parties.sort_by(|&a, &b| session.feet_of_party(a).y.total_cmp(&session.feet_of_party(b).y));
    for &party in &parties {
        lane.paint_party(party, quads);
    }
    lane.paint_barrier(quads);
    session.grove.raiders().iter().rev().for_each(|raider| lane.paint_raider(raider, quads));
    PlotScript::paint_all(graph, art, quads);
    state.flying.paint(session, quads);
    for &party in &parties {
        lane.paint_brawl(party, quads);
    }
    lane.paint_ghost(quads);
    lane.paint_signposts(quads);
    state.effects.paint(art, ctx.viewport.spread, quads);
}

fn up(at: Vec2, height: f32) -> Vec2 {
    at - Vec2::new(0.0, height)
}

impl LanePainter<'_> {
    /// Flips this many times a second.
    fn beat(&self, rate: f32, phase: u32) -> bool {
        ((self.ctx.clock * rate) as u32).wrapping_add(phase).is_multiple_of(2)
    }

    fn bob(&self, height: f32) -> f32 {
        height * (3.0 * self.ctx.clock).sin()
    }

    /// Any clip goes round here. Returns the quads that it added.
    fn monster<'q>(
        &self,
        species: &SpeciesId,
        (clip, phase): (Clip, u32),
        stand: Stand,
        quads: &'q mut Vec<Quad>,
    ) -> &'q mut [Quad] {
        let rig = self.ctx.assets.rigs.get(species.as_str());
        let cue = Cue(clip, (self.ctx.clock / rig.seconds(clip) + noise(phase)).fract());
        Pose::of(rig, [cue]).paint(self.art.species(species), stand, quads)
    }

    /// It swells with the tree's mana.
    fn paint_heart(&self, quads: &mut Vec<Quad>) {
        let share = self.grove.mana() as f32 / self.grove.most_mana(self.on) as f32;
        if share > 0.0 {
            let orb = Quad::new(&self.art[Picture::GroveMana], self.session.heart());
            quads.push(orb.scale(0.5 + 0.6 * share.min(1.0) + self.bob(0.04)));
        }
    }

    fn paint_building(&self, building: Building, quads: &mut Vec<Quad>) {
        let Some(x) = self.grove.site(building) else { return };
        let (middle, is_busy) = (self.session.site_at(x), self.grove.is_busy(self.on, building));
        let guest = |species, down: f32, quads: &mut Vec<Quad>| {
            self.monster(species, (Clip::Idle, 0), Stand::new(up(middle, -down), 62.0), quads);
        };
        let is_cage = building == Building::Cage;
        if let Some(species) = self.grove.caged().filter(|_| is_cage) {
            guest(species, 55.0, quads);
        }
        let frame = is_busy && (is_cage || self.beat(3.0, 0));
        let house = Quad::new(self.art.building(building, frame), middle);
        if self.grove.awake(self.on, building).is_none() {
            let snore = Quad::new(&self.art[Picture::Asleep], up(middle, 80.0 + self.bob(5.0)));
            return quads.extend([house.color(ASLEEP), snore]);
        }
        quads.push(house);
        if let Some(species) = self.grove.opponent().filter(|_| building == Building::Arena) {
            guest(species, 30.0, quads);
        }
    }

    /// Two porters run under each that is on its way.
    fn paint_corpses(&self, quads: &mut Vec<Quad>) {
        let mut heap = 0.0;
        for corpse in self.grove.corpses().iter().filter(|it| !it.is_fresh(self.rules)) {
            let ground = self.session.on_lane(corpse.walker.eased(self.session.steps_owed), -12.0);
            let mut height = 12.0;
            if corpse.walker.stride != 0 {
                let step = if self.beat(8.0, 0) { Picture::PorterA } else { Picture::PorterB };
                let porter = |x| Quad::new(&self.art[step], ground + Vec2::new(x, -20.0));
                quads.extend(
                    [-13.0, 13.0]
                        .map(|x| porter(x).stretch(corpse.walker.facing.sign().into(), 1.0)),
                );
                height = 48.0;
            } else if self.grove.site(Building::Dismantler) == Some(corpse.walker.x) {
                (height, heap) = (32.0 + heap, (heap + 12.0_f32).min(48.0));
            }
            let rig = self.ctx.assets.rigs.get(corpse.species.as_str());
            let (middle, pose) = (up(ground, height), Pose::of(rig, [Cue(Clip::Hurt, 0.5)]));
            for quad in
                pose.paint(self.art.species(&corpse.species), Stand::around(middle, 52.0), quads)
            {
                let arm = quad.centre - middle;
                quad.centre = middle + Vec2::new(-arm.y, arm.x);
                *quad = quad.clone().rotate(std::f32::consts::FRAC_PI_2);
                quad.tint(Color::opaque(205, 195, 200));
            }
        }
    }

    fn paint_party(&self, number: PartyNumber, quads: &mut Vec<Quad>) {
        let (party, members) = (self.grove.party(number), self.grove.members(number));
        let Some(bearer) = members.clone().next() else { return };
        let (pole, is_selected) = (self.session.feet_of(bearer), number == self.grove.selected());
        let scale = if is_selected { 1.25 } else { 0.95 };
        let flag = up(pole + Vec2::new(2.0, 0.0), 70.0 + 22.0 * scale);
        quads.push(
            Quad::new(&self.art[Picture::Pennant], flag).scale(scale).color(party_color(number)),
        );
        members.clone().for_each(|villager| self.paint_villager(villager, quads));
        quads.extend(numerals(self.art, number.get(), up(flag, 5.0 * scale), 0.42 * scale));
        for villager in members.filter(|_| party.brawling == 0) {
            let (health, feet) = (villager.health(self.rules), self.session.feet_of(villager));
            if health < 0.99 {
                paint_bar(self.art, 30.0, health, up(feet, -8.0), quads);
            }
        }
    }

    /// Only its weapon, armour and hat would show under the rest.
    fn paint_villager(&self, villager: &Villager, quads: &mut Vec<Quad>) {
        let (art, walker) = (self.art, self.grove.party(villager.party).walker);
        let is_sparring =
            self.grove.opponent().is_some() && self.grove.trainees(self.on) == Some(villager.party);
        let step = (walker.stride != 0 || is_sparring)
            .then(|| self.beat(FOOTFALLS_PER_SECOND, villager.id.0));
        let feet = self.session.feet_of(villager);
        let facing = if self.session.nearness_to_arena(villager.party) == 1.0 {
            (self.session.feet_of_party(villager.party).x - feet.x).signum()
        } else {
            walker.facing.sign().into()
        };
        if matches!(self.state.page, Some(GrovePage::Villager(id, _) | GrovePage::Transfer(id)) if id == villager.id)
        {
            quads.push(Quad::new(&art[Picture::FxRing], feet).sized(70.0, 26.0).color(GOLD));
        }
        let hop = if step == Some(true) { 2.0 } else { 0.0 };
        let mut wear = |sprite, (x, y): (f32, f32), scale: f32, tilt: f32, color| {
            let quad = Quad::new(sprite, feet + Vec2::new(x * facing, y - hop));
            quads.push(quad.stretch(scale * facing, scale).rotate(tilt * facing).color(color));
        };
        let kit = |slot| villager.worn(slot).map(|piece| art.kit(&piece.set, slot));
        wear(art.villager(villager.id, step), (0.0, -38.0), 1.0, 0.0, Color::WHITE);
        if let Some(armour) = kit(Slot::Armour) {
            wear(armour, (0.0, -22.0), 0.55, 0.0, Color::WHITE);
        }
        wear(&art[Picture::Sash], (0.0, -38.0), 1.0, 0.0, party_color(villager.party));
        if let Some(hat) = kit(Slot::Hat) {
            wear(hat, (0.0, -66.0), 0.8, 0.0, Color::WHITE);
        }
        let tilt = if is_sparring && step == Some(true) { 0.9 } else { 0.35 };
        wear(
            kit(Slot::Weapon).unwrap_or(&art[Picture::Club]),
            (22.0, -38.0),
            0.8,
            tilt,
            Color::WHITE,
        );
    }

    fn paint_barrier(&self, quads: &mut Vec<Quad>) {
        for side in [Side::West, Side::East] {
            let (sign, glow) = (f32::from(side.sign()), self.state.glow[side as usize]);
            let middle =
                self.session.on_lane(self.session.edges[side as usize] - 20.0 * sign, -180.0);
            let wall = Quad::new(&self.art[Picture::Barrier], middle).stretch(sign, 1.0);
            quads.push(wall.color(Color::WHITE.lerp(RED, 0.8 * glow)));
        }
    }

    fn paint_raider(&self, raider: &Raider, quads: &mut Vec<Quad>) {
        const FALL_HEIGHT: f32 = 900.0;
        let falling = (f32::from(raider.falling) - self.session.steps_owed).max(0.0);
        let walker = raider.walker;
        let clip = match walker.stride {
            _ if raider.falling > 0 => Clip::Fall,
            0 if raider.is_attacking() => Clip::Attack,
            0 => Clip::Idle,
            _ => Clip::Walk,
        };
        let feet = self.session.feet_of_raider(raider);
        let feet = up(feet, FALL_HEIGHT * falling / f32::from(Raider::FALL_STEPS));
        let faces = self.ctx.assets.rigs.get(raider.species.as_str()).faces;
        let is_mirrored =
            faces.is_some_and(|it| (it == Facing::Right) != (walker.facing.sign() > 0));
        let stand = Stand::new(feet, MONSTER_SIDE).mirrored(is_mirrored);
        let mut color = Color::WHITE;
        let opacity = if raider.is_leaving { 0.5 } else { 1.0 };
        if raider.tier > self.rules.last_listed_tier() {
            let stone = Quad::new(
                self.art.of(ContentKey::Stuff(&raider.set)),
                up(feet, MONSTER_SIDE + 10.0),
            );
            quads.push(stone.scale(0.6).opacity(opacity));
            color = MANASTONE;
        }
        for quad in self.monster(&raider.species, (clip, raider.id.0), stand, quads) {
            *quad = quad.clone().opacity(opacity);
            quad.tint(color);
        }
    }

    fn paint_brawl(&self, number: PartyNumber, quads: &mut Vec<Quad>) {
        let party = self.grove.party(number);
        if party.brawling > 0 {
            let outwards = 70.0 * f32::from(Side::of(party.walker.x).sign());
            let at = self.session.feet_of_party(number) + Vec2::new(outwards, -48.0);
            let cloud = if self.beat(7.0, 0) { Picture::BrawlA } else { Picture::BrawlB };
            quads.push(Quad::new(&self.art[cloud], at).stretch(1.8, 1.45));
        }
    }

    /// Each shows the first monster on its side.
    fn paint_signposts(&self, quads: &mut Vec<Quad>) {
        for (side, at) in self.session.signposts(self.ctx.viewport.visible()) {
            let arrow = if side == Side::West { Picture::IconLeft } else { Picture::IconRight };
            quads.push(Quad::new(&self.art[arrow], at).sized(60.0, 60.0));
            let mut raiders = self.grove.raiders().iter().filter(|it| it.is_attacking());
            let first = raiders.find(|it| Side::of(it.walker.x) == side);
            let feet = up(at, 34.0 + self.bob(4.0));
            if let Some(it) = first {
                self.monster(&it.species, (Clip::Idle, 0), Stand::new(feet, 56.0), quads);
            }
        }
    }

    fn paint_ghost(&self, quads: &mut Vec<Quad>) {
        let Some(building) = self.grove.placing() else { return };
        let (at, fits) = (
            self.session.site_at(self.state.ghost),
            self.grove.check_site(self.on, self.state.ghost).is_ok(),
        );
        let ghost = Quad::new(self.art.building(building, false), at);
        quads.push(if fits { ghost } else { ghost.color(RED.lerp(INK, 0.1)) }.opacity(0.8));
        let mark = if fits { Picture::IconCheck } else { Picture::IconClose };
        quads.push(Quad::new(&self.art[mark], up(at, 90.0 + self.bob(4.0))).sized(44.0, 44.0));
    }
}
