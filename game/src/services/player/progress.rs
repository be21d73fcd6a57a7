use super::{gains::GainQueues, gossip::Gossip, sandbox::SandboxOutfit, visit::PackVisit};
use crate::services::{
    assets::{ContentKey, Guide, Language, Occasion, Page, ShopTab, Story, Trade},
    saves::{SaveStatus, Saves, Settings},
};
use castle_rules::{
    Best, Content, Difficulty, Gain, Id, Level, Loadout, Order, PackId, Problem, Profile, RoundId,
    Run, Save, Settlement, Unlocks, Whole,
    content::{Card, Gift},
};
use std::sync::Arc;
use strum::IntoEnumIterator;

/// What the player last looked at, so that screens come back to it. It is not saved.
#[derive(Debug)]
pub struct Recent {
    /// Of the map, or of the last round.
    pub stage: u32,
    /// The one that was picked for a hunt.
    pub ground: Option<u32>,
    /// One that has just been left or added, for the list of packs to open at.
    pub pack: Option<PackId>,
}

/// What the command line has asked for. It holds until the player chooses otherwise.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub difficulty: Option<Difficulty>,
    pub round: Option<RoundId>,
}

pub struct Player {
    pub saves: Saves,
    pub difficulty: Difficulty,
    /// Everything is unlocked.
    pub is_sandbox: bool,
    pub recent: Recent,
    pub gains: GainQueues,
    pub gossip: Gossip,
    /// The best use of the player's gold, and of the honbaek, each with the tab that sells it.
    pub good_buys: Vec<(ShopTab, Order)>,
    pub has_better_gear: bool,
    /// Goes up whenever the loadout may have changed.
    pub orders_given: u32,
    /// The game's own, also in a pack.
    content: Arc<Content>,
    visit: Option<PackVisit>,
    sandbox: Option<SandboxOutfit>,
    overrides: Overrides,
}

impl Player {
    pub fn new(saves: Saves, content: Arc<Content>, overrides: Overrides) -> Self {
        Self {
            is_sandbox: saves.status() == SaveStatus::Sandbox,
            difficulty: Difficulty::default(),
            recent: Recent { stage: 1, ground: None, pack: None },
            visit: None,
            gossip: Gossip::default(),
            gains: GainQueues::default(),
            good_buys: Vec::new(),
            has_better_gear: false,
            orders_given: 0,
            sandbox: None,
            saves,
            content,
            overrides,
        }
    }

    /// After the save has been read afresh.
    pub fn reload(&mut self) {
        self.difficulty = self.overrides.difficulty.unwrap_or(self.settings().difficulty);
        (self.recent.ground, self.gossip) = (None, Gossip::default());
        self.drop_locked_difficulty();
        self.find_upgrades();
    }

    /// Enters the pack that has this content, or leaves the one that the player is in.
    pub fn visit(&mut self, pack: Option<Arc<Content>>) {
        if let Some(left) = self.visit.take() {
            (self.difficulty, self.recent.pack) = (left.difficulty_before, Some(left.id));
            self.drop_locked_difficulty();
        }
        let Some((id, content)) = pack.and_then(|it| Some((it.pack_id()?.clone(), it))) else {
            return;
        };
        let difficulty_before = std::mem::replace(&mut self.difficulty, Difficulty::Normal);
        self.visit =
            Some(PackVisit { id, content, seen: Default::default(), xp: None, difficulty_before });
    }

    pub fn is_in_pack(&self) -> bool {
        self.visit.is_some()
    }

    /// A pack's round pays nothing but its stars.
    pub fn record_in_pack(&mut self, settlement: &Settlement) {
        if let Some(visit) = &self.visit {
            self.saves.change_shelf(|shelf| shelf.record(&visit.id, settlement));
        }
    }

    /// Keeps `old` as a copy and puts `save` in its place, or else changes nothing.
    pub fn replace_save(&mut self, old: &Save, save: Save) -> Result<(), Problem> {
        self.saves.replace(old, save)?;
        self.drop_locked_difficulty();
        self.find_upgrades();
        Ok(())
    }

    /// The settings outlive a reset or an import of the profile.
    fn drop_locked_difficulty(&mut self) {
        let asked = self.overrides.round.filter(|&id| self.is_unlocked(id) && !self.is_open(id));
        let is_locked =
            self.difficulty.follows().is_some() && (asked.is_some() || !self.unlocks().harder);
        if is_locked || !self.content.offers(self.difficulty) {
            self.difficulty = Difficulty::Normal;
        }
    }

    pub fn profile(&self) -> &Profile {
        self.saves.profile()
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<&Language> {
        self.overrides.language.as_ref().or(self.settings().language.as_ref())
    }

    pub fn choose_language(&mut self, language: Language) {
        self.overrides.language = None;
        self.saves.change_settings(|settings| settings.language = Some(language));
    }

    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        (self.difficulty, self.overrides.difficulty) = (difficulty, None);
        self.saves.change_settings(|settings| settings.difficulty = difficulty);
    }

    pub fn unlocks(&self) -> Unlocks {
        match self.is_sandbox {
            _ if self.is_in_pack() => Unlocks::default(),
            true => Unlocks::from_rounds(&self.content, |_| true),
            false => self.profile().unlocks(&self.content),
        }
    }

    pub fn is_unlocked(&self, id: RoundId) -> bool {
        self.is_sandbox
            || self.is_in_pack()
            || self.profile().is_unlocked(self.content.campaign(), id)
    }

    /// On the chosen difficulty.
    pub fn is_open(&self, id: RoundId) -> bool {
        self.is_sandbox
            || self.is_in_pack()
            || self.profile().is_open(&self.content, id, self.difficulty)
    }

    /// On the chosen difficulty.
    pub fn best(&self, id: RoundId) -> Option<Best> {
        self.best_on(id, self.difficulty)
    }

    pub fn best_on(&self, id: RoundId, difficulty: Difficulty) -> Option<Best> {
        match &self.visit {
            Some(visit) => visit.best(id, self.saves.shelf()),
            None => self.profile().best(self.content.campaign(), id, difficulty),
        }
    }

    /// Those earned on the chosen difficulty, and those there are to earn.
    pub fn stars(&self) -> (u32, usize) {
        const PER_ROUND: usize = 3;
        let campaign = self.visit.as_ref().map_or(&self.content, |it| &it.content).campaign();
        let earned = campaign.plans().filter_map(|it| self.best(it.id)).map(|it| it.stars.get());
        (earned.sum(), campaign.plans().count() * PER_ROUND)
    }

    /// `number` starts at 1.
    pub fn is_ground_open(&self, number: u32) -> bool {
        self.is_sandbox || self.profile().is_ground_open(&self.content, number)
    }

    /// That of the suspended hunt, the player's choice, or else the last that is open.
    pub fn next_ground(&self) -> u32 {
        let rules = self.content.hunt();
        let open = || (1..=rules.grounds.len() as u32).rfind(|&it| self.is_ground_open(it));
        let suspended =
            self.saves.hunt().and_then(|it| rules.ground_number(&it.replay.setup().stage));
        let chosen = self.recent.ground.filter(|&it| self.is_ground_open(it));
        suspended.or(chosen).or_else(open).unwrap_or(1)
    }

    /// A locked system shows nothing.
    pub fn has_tab(&self, tab: ShopTab) -> bool {
        tab.guide().is_none_or(|guide| guide.is_unlocked(self.unlocks()) == Some(true))
    }

    pub fn has_resident(&self, trade: Trade) -> bool {
        trade.tabs().iter().any(|&tab| self.has_tab(tab))
    }

    /// Their words are then the gossip's latest.
    pub fn talk_to(&mut self, story: &Story, trade: Trade, occasion: Occasion) {
        let (profile, campaign) = (self.saves.profile(), self.content.campaign());
        self.gossip.speak(story, trade, occasion, |round| profile.has_cleared(campaign, round));
    }

    pub fn has_page(&self, page: &Page) -> bool {
        self.is_sandbox
            || page.after.is_none_or(|it| {
                let campaign = self.content.campaign();
                self.profile().has_cleared(campaign, campaign.milestone(it))
            })
    }

    /// The one that the player has just come to. Any that they are past wait at Grandmother's.
    pub fn due_page<'a>(&self, story: &'a Story) -> Option<&'a Page> {
        let campaign = self.content.campaign();
        let is_due = |page: &&Page| {
            let next =
                page.after.map_or(Some(RoundId::FIRST), |it| campaign.next(campaign.milestone(it)));
            self.has_page(page)
                && !self.has_seen(ContentKey::Page(&page.id))
                && !next.is_some_and(|it| self.profile().has_cleared(campaign, it))
        };
        story.pages.iter().find(is_due).filter(|_| !self.is_sandbox && !self.is_in_pack())
    }

    pub fn has_seen(&self, key: ContentKey) -> bool {
        let here = |id: &Id| self.visit.as_ref().is_some_and(|it| it.seen.contains(id));
        seen_id(key).is_none_or(|id| self.profile().has_seen(&id) || here(&id))
    }

    pub fn mark_seen<'a>(&mut self, keys: impl IntoIterator<Item = ContentKey<'a>>) {
        let unseen =
            Vec::from_iter(keys.into_iter().filter(|&it| !self.has_seen(it)).filter_map(seen_id));
        if let Some(visit) = &mut self.visit {
            visit.seen.extend(unseen);
        } else if !unseen.is_empty() {
            self.saves
                .change_profile(|profile| unseen.into_iter().for_each(|id| profile.mark_seen(id)));
        }
    }

    pub fn forget_guides(&mut self) {
        let features = self.content.combat().features.iter().map(|it| ContentKey::Feature(&it.id));
        let ids = Guide::iter().map(ContentKey::Guide).chain(features).filter_map(seen_id);
        self.saves.change_profile(|profile| ids.for_each(|id| profile.forget_seen(&id)));
    }

    /// Whose things go into battle.
    pub fn outfit(&self) -> &Profile {
        self.sandbox.as_ref().map_or(self.profile(), |sandbox| &sandbox.outfit)
    }

    /// Puts on what a pack lends for the round, or in a sandbox what is usual for it.
    pub fn dress_for(&mut self, round: RoundId) {
        if let Some(visit) = &mut self.visit {
            visit.xp = visit.content.lent_loadout(round).map(|it| it.xp);
        } else if self.is_sandbox {
            let before = self.sandbox.take();
            self.sandbox =
                Some(SandboxOutfit::for_round(before, &self.content, round, self.difficulty));
        }
    }

    pub fn xp(&self) -> u32 {
        let lent = self.sandbox.as_ref().filter(|_| self.difficulty != Difficulty::Classic);
        let own = self.profile().xp().saturating_add(lent.map_or(0, |it| it.xp));
        self.visit.as_ref().and_then(|it| it.xp).unwrap_or(own)
    }

    pub fn level(&self) -> Level {
        Level::of(self.xp(), &self.content)
    }

    pub fn loadout(&self, round: RoundId) -> Loadout {
        if let Some(PackVisit { content, .. }) = &self.visit {
            // A sandbox has nothing of its own to bring.
            return match content.lent_loadout(round).is_some() || self.is_sandbox {
                true => content.usual_loadout(round, Difficulty::Normal),
                false => self.profile().loadout(&self.content, RoundId::FIRST).for_pack(),
            };
        }
        let mut loadout = self.outfit().loadout(&self.content, round);
        loadout.xp = self.xp();
        // A suspended hunt has its consumables with it, and the bag hears of their use only at its end.
        let kit = self.saves.hunt().and_then(|it| it.replay.setup().kit.as_ref());
        for taken in kit.iter().flat_map(|it| &it.supplies) {
            let held = loadout.supplies.remove(&taken.id).map_or(0, Whole::get);
            let left = held.saturating_sub(taken.count);
            loadout.supplies.extend((left > 0).then(|| (taken.id.clone(), Whole::clamped(left))));
        }
        loadout
    }

    /// Changes the profile, in one write with whatever that earns, and returns the gains.
    pub fn earn(&mut self, change: impl FnOnce(&mut Profile, &Content) -> Vec<Gain>) -> Vec<Gain> {
        let gains = self.saves.change_profile(|profile| change(profile, &self.content));
        for gain in &gains {
            self.gains.push(gain.clone());
        }
        self.find_upgrades();
        gains
    }

    /// Pays for the round that was interrupted as for one that is left. Returns which that was.
    pub fn give_up_round(&mut self) -> Option<RoundId> {
        let replay = self.saves.round()?.clone();
        self.saves.end_round();
        let (round, is_own) = (replay.setup().round, replay.setup().pack.is_none());
        if let Some(run) = is_own.then(|| Run::restore(replay).ok()).flatten() {
            self.earn(|profile, content| {
                profile.claim(content, &Settlement::of(run.battle(), content))
            });
        }
        self.saves.flush();
        is_own.then_some(round)
    }

    /// Such as an achievement that the Grove has earned, or a reward that is newer than the save.
    pub fn claim_what_is_due(&mut self) {
        if !self.is_sandbox && !self.is_in_pack() {
            self.earn(Profile::catch_up);
        }
    }

    /// An order that the rules refuse changes nothing.
    pub fn give_order(&mut self, order: &Order) {
        self.orders_given += 1;
        match &mut self.sandbox {
            Some(sandbox) => sandbox.order(&self.content, order),
            None => drop(self.earn(|profile, content| {
                _ = profile.order(content, order);
                profile.catch_up(content)
            })),
        }
    }

    /// What clearing this round would give that the player has not.
    pub fn gifts_to_win(&self, round: RoundId) -> Vec<Gift> {
        let is_new = |gift: &Gift| {
            !self.is_in_pack() && !self.profile().has_gift(&self.content, round, gift)
        };
        self.content.gifts_of(round).filter(is_new).collect()
    }

    /// Among these tabs.
    pub fn good_buy(&self, tabs: &[ShopTab]) -> Option<&(ShopTab, Order)> {
        self.good_buys.iter().find(|(tab, _)| tabs.contains(tab))
    }

    pub fn card_offer(&self) -> Vec<&Card> {
        if self.is_in_pack() { Vec::new() } else { self.profile().card_offer(&self.content) }
    }

    /// Too slow for every frame, so it is done on each reward and order.
    fn find_upgrades(&mut self) {
        let (content, profile) = (&self.content, self.saves.profile());
        let tab_of = |order: &Order| match order {
            Order::BuyCard(_) => ShopTab::Cards,
            Order::BuyPassive(_) => ShopTab::Passives,
            Order::Forge(_) | Order::Fork(..) | Order::Evolve(_) => ShopTab::Weapons,
            Order::Bless(_) => ShopTab::Blessings,
            _ => ShopTab::Forge,
        };
        self.good_buys =
            profile.good_buys(content).into_iter().map(|it| (tab_of(&it), it)).collect();
        self.has_better_gear = profile.denial(content, &Order::WearBest).is_none();
    }
}

/// What a profile remembers a guide, a tab or a resident by.
fn seen_id(key: ContentKey) -> Option<Id> {
    Id::try_from(key.key()).ok()
}
