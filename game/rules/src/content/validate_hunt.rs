//! The checks of `hunt.json` that span several values. A replay's copy takes the same ones.

use super::{Content, HuntingGround, Night, Rank, Species, validate::Checker};
use crate::{require, unknown};

const MAX_WAVES: usize = 1000;
const MAX_LISTED: usize = 64;

impl Night {
    pub(crate) fn check(&self) -> Result<(), String> {
        if !(self.overtime.waves.get() as usize..=MAX_WAVES).contains(&self.waves.len()) {
            return Err(format!("there must be from `overtime.waves` to {MAX_WAVES} waves"));
        }
        if self.opening.len() > MAX_LISTED {
            return Err(format!("`opening` holds up to {MAX_LISTED} rings"));
        }
        match self.waves.iter().position(|wave| wave.kinds.is_empty()) {
            Some(index) => Err(format!("wave {} has no `kinds`", index + 1)),
            None => Ok(()),
        }
    }
}

impl HuntingGround {
    pub(crate) const MAX_LANDMARKS: usize = 8;

    pub(crate) fn check(&self, bestiary: &[Species]) -> Result<(), String> {
        let lists = [
            ("species", Rank::Normal, Vec::from_iter(&self.species)),
            ("elites", Rank::MiniBoss, Vec::from_iter(&self.elites)),
            ("bosses", Rank::Boss, self.bosses.iter().map(|it| &it.species).collect()),
        ];
        let visitors = self.visitor().map(|id| ("visitors", Rank::Normal, vec![id]));
        if self.landmarks.len() > Self::MAX_LANDMARKS {
            return Err(format!("a ground has up to {} landmarks", Self::MAX_LANDMARKS));
        }
        if self.event.as_ref().is_some_and(|it| it.seconds.get() >= it.every.get()) {
            return Err("its event's `seconds` must be less than `every`".into());
        }
        for (key, wanted, ids) in lists.into_iter().chain(visitors) {
            if !(1..=MAX_LISTED).contains(&ids.len()) {
                return Err(format!("`{key}` needs from 1 to {MAX_LISTED} entries"));
            }
            for id in ids {
                let species = bestiary.iter().find(|it| it.id == *id);
                let rank = species.ok_or_else(|| unknown("species", id))?.rank;
                if rank != wanted {
                    return Err(format!("`{id}` has rank {rank:?}, but `{key}` takes {wanted:?}"));
                }
            }
        }
        let in_order = self.bosses.is_sorted_by(|a, b| a.seconds < b.seconds);
        require(in_order, "each boss must come later than the one before".into())
    }
}

impl Checker<'_> {
    pub(super) fn check_hunt(&mut self, content: &Content) {
        let (file, rules, arsenal) = (Content::HUNT_FILE, content.hunt(), content.arsenal());
        self.check_ids(file, rules.grounds.iter().map(|ground| ground.id.as_str()));
        if rules.grounds.len() > MAX_LISTED {
            self.refuse_in(file, "grounds", format!("the limit is {MAX_LISTED}"));
        }
        if let Err(cause) = rules.night.check() {
            self.refuse_in(file, "night.waves", cause);
        }
        for ground in &rules.grounds {
            if let Err(cause) = ground.check(content.bestiary()) {
                self.refuse_in(file, &ground.id, cause);
            }
        }
        for build in content.hunt_builds() {
            for id in build.weapons.iter().filter(|id| arsenal.weapon(id).is_none()) {
                self.refuse_in(Content::BOTS_FILE, &build.id, unknown("weapon", id));
            }
        }
        let levels = &rules.night.levels;
        for id in levels.weapons.keys().filter(|id| arsenal.weapon(id).is_none()) {
            self.refuse_in(file, "night.levels.weapons", unknown("weapon", id));
        }
        for id in levels.passives.keys().filter(|id| arsenal.passive(id).is_none()) {
            self.refuse_in(file, "night.levels.passives", unknown("passive", id));
        }
    }
}
