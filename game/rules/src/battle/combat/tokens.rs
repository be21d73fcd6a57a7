//! What a boss's trick puts on the field.

use super::{Role, Token, Turn, condition::Motion};
use crate::{Event, FIELD_SIZE, Vec2};
use std::f32::consts::TAU;

/// Near enough to be in sight on any screen.
const DOOR_RING: f32 = 360.0;
const DOOR_TICKS: u32 = 45;

impl Turn<'_> {
    pub(super) fn circle(
        &mut self,
        boss: usize,
        taps: u32,
        tokens: impl Iterator<Item = Token> + Clone,
    ) {
        let step = TAU / tokens.clone().count() as f32;
        for (place, token) in tokens.enumerate() {
            self.place_token(
                boss,
                token,
                taps,
                Motion::Circle(place as f32 * step),
                Vec2::default(),
            );
        }
    }

    /// The top left of the field, which in a hunt lies round the warden.
    pub(super) fn field_corner(&self) -> Vec2 {
        let half = Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
        if self.is_hunt() { self.combat.warden.at - half } else { Vec2::default() }
    }

    /// By chance, below the sky and clear of the wall.
    pub(super) fn spot_on_the_field(&mut self) -> Vec2 {
        let (across, down) = (self.battle.random.unit(), self.battle.random.unit());
        self.field_corner() + Vec2::new(0.15 + 0.7 * across, 0.3 + 0.4 * down) * FIELD_SIZE
    }

    pub(super) fn drop_crown(&mut self, boss: usize, taps: u32) {
        let spot = self.spot_on_the_field();
        self.place_token(boss, Token::Crown, taps, Motion::Still, spot);
    }

    pub(super) fn raise_claws(&mut self, boss: usize, taps: u32) {
        let reach = self.monster(boss).radius + self.kit.rules.champions.token_radius.as_f32();
        for (is_first, side) in [(true, -1.0), (false, 1.0)] {
            let beside = Motion::Beside(Vec2::new(side * reach, 0.0));
            self.place_token(boss, Token::Claw(is_first), taps, beside, Vec2::default());
        }
    }

    /// One in each third of the field's width.
    pub(super) fn set_braziers(&mut self, boss: usize) {
        for across in [0.14, 0.5, 0.86] {
            let down = self.spot_on_the_field().y;
            let spot = Vec2::new(self.field_corner().x + across * FIELD_SIZE, down);
            self.place_token(boss, Token::Brazier, 1, Motion::Still, spot);
        }
    }

    /// In a ring round the middle of the field.
    pub(super) fn open_doors(&mut self, boss: usize, count: u32, taps: u32) {
        let middle = self.field_corner() + Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
        let first = TAU * self.battle.random.unit();
        for place in 0..count {
            let way = Vec2::from_angle(first + TAU * place as f32 / count as f32);
            self.place_token(boss, Token::Door, taps, Motion::Still, middle + way * DOOR_RING);
        }
    }

    /// The doors take turns. On a stage a minion needs a route, so it comes out beside the boss.
    pub(super) fn pour_from_doors(&mut self, boss: usize) {
        let (tick, count) = (self.battle.tick, self.battle.monsters.len());
        let doors = self.count_owned(boss, |role| role == Role::Token(Token::Door));
        if doors == 0 || !tick.is_multiple_of(DOOR_TICKS) {
            return;
        }
        self.call_minion(boss);
        let open = self.battle.monsters.iter().filter(|it| it.role == Role::Token(Token::Door));
        let door = open.map(|it| it.ground).nth((tick / DOOR_TICKS % doors) as usize);
        if let (Some(minion), Some(door), Some(_)) =
            (self.battle.monsters.get_mut(count), door, &self.combat.hunt)
        {
            minion.stand_at(door);
        }
    }

    /// The numbers below `count`, in a random order, at the array's start.
    pub(super) fn shuffled<const MAX: usize>(&mut self, count: u32) -> [u32; MAX] {
        let mut numbers = std::array::from_fn(|place| place as u32);
        self.battle.random.shuffle(&mut numbers[..count as usize]);
        numbers
    }

    /// Lines them up across the field, with her at a random place in the row.
    pub(super) fn hide_among_clones(&mut self, boss: usize, clones: u32) {
        let her_place = self.battle.random.index(clones as usize + 1) as u32;
        let edge = self.field_corner().x;
        let monster = &mut self.battle.monsters[boss];
        let gap = (2.0 * monster.radius).min((FIELD_SIZE - 2.0 * monster.radius) / clones as f32);
        let (from, width) = (monster.centre(), gap * clones as f32);
        let left = (from.x - width / 2.0)
            .min(edge + FIELD_SIZE - monster.radius - width)
            .max(edge + monster.radius);
        let leap = left + gap * her_place as f32 - from.x;
        monster.shift.x += leap;
        monster.ground.x += leap;
        for place in (0..=clones).filter(|&place| place != her_place) {
            let offset = Vec2::new(gap * (place as f32 - her_place as f32), 0.0);
            self.place_token(boss, Token::Clone, 1, Motion::Beside(offset), from);
        }
        // She appears in a puff like her clones, or its absence would give her away.
        self.emit(Event::Blinked { from, to: self.monster(boss).centre() });
    }

    /// The warden first, and then weapons.
    pub(super) fn freeze(&mut self, boss: usize, count: u32, taps: u32) {
        self.combat.warden.frozen = true;
        self.place_token(boss, Token::Ice(None), taps, Motion::Still, self.combat.warden.at);
        let weapons = self.combat.turrets.len();
        let first = self.battle.random.index(weapons);
        for weapon in (0..weapons.min(count as usize - 1)).map(|step| (first + step) % weapons) {
            self.combat.turrets[weapon].frozen = true;
            let at = self.combat.turrets[weapon].at;
            self.place_token(boss, Token::Ice(Some(weapon)), taps, Motion::Still, at);
        }
    }
}
