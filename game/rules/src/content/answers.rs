//! Which weapons and cards suit the monsters of a round.

use super::{Aim, Card, Content, Matchups, Rank, Species, Weapon};

/// Each species that comes, with how many.
pub type Roster<'a> = [(&'a Species, u32)];

/// What fits no better than this is not worth pointing out.
const NOTABLE: f64 = 1.1;
/// A champion counts as so many ordinary monsters.
const CHAMPION: f64 = 8.0;

impl Content {
    /// How well something does against these monsters, where 1 is neither well nor poorly. Monsters
    /// with traits count double, as the hand has no time for them all.
    pub fn fit(&self, against: Matchups, is_weapon: bool, roster: &Roster) -> f64 {
        let (mut sum, mut total) = (0.0, 0.0);
        for &(species, count) in roster {
            let weight = f64::from(count)
                * species.toughness.map_or(1.0, |it| it.get())
                * if species.rank == Rank::Normal { 1.0 } else { CHAMPION }
                * if species.traits.kinds().next().is_some() { 2.0 } else { 1.0 };
            let reaches = !is_weapon || species.is_open_to(against);
            let matchup = f64::from(self.combat().matchup(against, species.kind));
            (sum, total) = (sum + weight * if reaches { matchup } else { 0.0 }, total + weight);
        }
        if total > 0.0 { sum / total } else { 1.0 }
    }

    /// Whether it is notably good, or else notably poor.
    pub fn suits(&self, against: Matchups, is_weapon: bool, roster: &Roster) -> Option<bool> {
        let fit = self.fit(against, is_weapon, roster);
        (!(1.0 / NOTABLE..=NOTABLE).contains(&fit)).then_some(fit > 1.0)
    }

    /// Those that suit these monsters, the best first.
    pub fn weapons_for(&self, roster: &Roster) -> Vec<&Weapon> {
        best_first(
            self.arsenal().weapons().iter().map(|it| (it, self.fit(it.against, true, roster))),
        )
    }

    pub fn cards_for(&self, roster: &Roster) -> Vec<&Card> {
        let aimed = self.arsenal().cards().iter().filter(|it| it.aim != Aim::Warden);
        best_first(aimed.map(|it| (it, self.fit(it.against, false, roster))))
    }
}

fn best_first<T>(fits: impl Iterator<Item = (T, f64)>) -> Vec<T> {
    let mut notable = Vec::from_iter(fits.filter(|(_, fit)| *fit > NOTABLE));
    notable.sort_by(|a, b| b.1.total_cmp(&a.1));
    notable.into_iter().map(|(it, _)| it).collect()
}
