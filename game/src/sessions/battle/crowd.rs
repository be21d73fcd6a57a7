//! In the rules monsters walk through each other. On the screen they make room, so that each shows
//! its face, and a tap is moved by as much as the monster under it was.

use castle_rules::{FIELD_SIZE, Monster, MonsterId, Phase, Vec2};

/// Two bodies may come this near, as a share of their radii together.
const CLOSEST: f32 = 0.86;
/// In field units.
const FARTHEST: f32 = 70.0;
/// Per second: how quickly an overlap is undone, and how quickly a monster returns to its place.
const PUSH: f32 = 7.0;
const RETURN: f32 = 0.9;
/// Every pair is compared, and a larger crowd has no room to make anyway.
const MOST: usize = 250;

/// How far each monster is drawn from its place, by its id.
#[derive(Debug, Default)]
pub struct Crowd(Vec<Vec2>);

impl Crowd {
    pub fn offset(&self, monster: MonsterId) -> Vec2 {
        self.0.get(monster.0).copied().unwrap_or_default()
    }

    pub fn centre(&self, monster: &Monster) -> Vec2 {
        monster.centre() + self.offset(monster.id)
    }

    pub fn advance(&mut self, monsters: &[Monster], dt: f32) {
        let ids = monsters.iter().map(|monster| monster.id.0 + 1).max().unwrap_or(0);
        self.0.resize(ids.max(self.0.len()), Vec2::default());
        let walks = |monster: &&Monster| monster.phase == Phase::Walking && monsters.len() <= MOST;
        for (index, one) in monsters.iter().enumerate().filter(|(_, monster)| walks(monster)) {
            for other in monsters[..index].iter().filter(walks) {
                self.part(one, other, (PUSH * dt).min(1.0));
            }
        }
        for monster in monsters {
            let offset = self.offset(monster.id) * (-RETURN * dt).exp();
            let mut offset = offset * (FARTHEST / offset.length().max(FARTHEST));
            let x = monster.ground.x;
            offset.x = offset
                .x
                .min((FIELD_SIZE - monster.radius - x).max(0.0))
                .max((monster.radius - x).min(0.0));
            self.0[monster.id.0] = offset;
        }
    }

    fn part(&mut self, one: &Monster, other: &Monster, share: f32) {
        let apart = self.centre(one) - self.centre(other);
        let overlap = CLOSEST * (one.radius + other.radius) - apart.length();
        if overlap > 0.0 {
            // With a lean to one side, or a single file would only stretch and never fan out.
            let side = if apart.x == 0.0 { 1.0 } else { apart.x.signum() };
            let way = apart + Vec2::new(side * 0.3 * one.radius, 0.0);
            let push = way * (overlap * share / way.length());
            let ones = other.radius.powi(3) / (one.radius.powi(3) + other.radius.powi(3));
            self.0[one.id.0] = self.offset(one.id) + push * ones;
            self.0[other.id.0] = self.offset(other.id) - push * (1.0 - ones);
        }
    }

    /// Where the rules must be tapped to hit what is drawn at `finger`.
    pub fn aim(&self, monsters: &[Monster], finger: Vec2, slack: f32) -> Vec2 {
        let nearest = |centre: &dyn Fn(&Monster) -> Vec2| {
            let near = monsters.iter().map(|monster| (monster, centre(monster).distance(finger)));
            near.filter(|(monster, distance)| *distance <= monster.radius + slack)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(monster, _)| monster)
        };
        match nearest(&|monster| self.centre(monster)) {
            Some(drawn) if nearest(&Monster::centre).is_none_or(|placed| placed.id != drawn.id) => {
                drawn.centre()
            }
            _ => finger,
        }
    }
}
