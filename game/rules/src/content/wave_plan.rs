//! Deals a round's monsters out to its waves.

use super::{
    Rank, Round, RoundPlan, ZoneNumber,
    waves::{Group, StormRules, Wave},
};
use crate::{SpeciesId, Whole};

/// One monster of a wave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member<'a> {
    pub species: &'a SpeciesId,
    pub rank: Rank,
    pub hp: u32,
    pub zone: ZoneNumber,
    /// Ticks from the wave's start.
    pub delay: u32,
}

impl Round {
    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group> + Clone {
        self.waves.iter().flat_map(|wave| &wave.groups)
    }

    /// Each zone that it names anywhere, some more than once.
    pub fn named_zones(&self) -> impl Iterator<Item = ZoneNumber> {
        let of_champions = self.waves.iter().filter_map(|wave| Some(wave.champion?.zone));
        let listed = self.groups().flat_map(|group| &group.zones);
        self.zones.iter().chain(listed).chain(&self.barred).copied().chain(of_champions)
    }

    /// How many monsters its groups ask for by `count`.
    pub(crate) fn counted(&self) -> u32 {
        self.groups().filter_map(|group| group.count).map(Whole::get).sum()
    }

    pub(crate) fn shares(&self) -> u32 {
        self.groups().filter(|group| group.count.is_none()).map(|group| group.share.get()).sum()
    }
}

impl<'a> RoundPlan<'a> {
    /// Gives each group's number of monsters, when it is asked for all of them in their order.
    pub(crate) fn dealer(&self) -> impl FnMut(&Group) -> usize + use<> {
        let round = self.round;
        let (spare, shares) = (self.monsters.saturating_sub(round.counted()), round.shares());
        let dealt = move |shares_so_far: u32| u64::from(spare) * u64::from(shares_so_far);
        let mut shares_so_far = 0;
        move |group| match group.count {
            Some(count) => count.get() as usize,
            None => {
                let before = dealt(shares_so_far) / u64::from(shares);
                shares_so_far += group.share.get();
                (dealt(shares_so_far) / u64::from(shares) - before) as usize
            }
        }
    }

    /// Each wave that has any, with its monsters: in the order of their drops, but the champion last.
    pub(crate) fn waves(&self, storm: &StormRules) -> Vec<(&'a Wave, Vec<Member<'a>>)> {
        let (round, mut count_of) = (self.round, self.dealer());
        let mut waves = Vec::from_iter(round.waves.iter().map(|wave| {
            let groups = wave.groups.iter();
            let members = groups.flat_map(|group| self.members(group, storm).take(count_of(group)));
            let mut members = Vec::from_iter(members);
            members.sort_by_key(|member| member.delay);
            (wave, members)
        }));
        if let (Some((wave, members)), Some((species, rank, hp))) =
            (waves.last_mut(), self.champion)
        {
            let zone = wave.champion.map(|it| it.zone).or(round.zones.first().copied());
            let delay = wave.champion.map_or(0, |it| it.after.ticks());
            members.push(Member { species, rank, hp, zone: zone.unwrap_or_default(), delay });
        }
        waves.retain(|(_, members)| !members.is_empty());
        waves
    }

    /// All who come, in the order of their appearance. Without a storm or waves, each drops at once.
    pub(crate) fn members_in_order(&self, storm: Option<&StormRules>) -> Vec<Member<'a>> {
        if let Some(storm) = storm.filter(|_| !self.round.waves.is_empty()) {
            return self.waves(storm).into_iter().flat_map(|(_, members)| members).collect();
        }
        let ordinary = self.round.species.iter().cycle().take(self.monsters as usize);
        (ordinary.map(|species| (species, Rank::Normal, self.monster_hp)).chain(self.champion))
            .zip(self.round.zones.iter().cycle())
            .map(|((species, rank, hp), &zone)| Member { species, rank, hp, zone, delay: 0 })
            .collect()
    }

    /// Without end.
    fn members(
        &self,
        group: &'a Group,
        storm: &StormRules,
    ) -> impl Iterator<Item = Member<'a>> + use<'a> {
        let species = if group.species.is_empty() { &self.round.species } else { &group.species };
        let zones = if group.zones.is_empty() { &self.round.zones } else { &group.zones };
        let (gap, hp) = (group.gap.unwrap_or(storm.gap).ticks(), self.monster_hp);
        species.iter().cycle().zip(zones.iter().cycle()).zip(0..).map(move |(drop, place)| {
            let delay = group.after.ticks() + place / zones.len() as u32 * gap;
            Member { species: drop.0, rank: Rank::Normal, hp, zone: *drop.1, delay }
        })
    }

    /// The ticks of each wave's start and of its last drop, if none is called early and the field is
    /// never empty.
    pub(crate) fn wave_spans(&self, storm: &StormRules) -> Vec<[u32; 2]> {
        let (mut appeared, mut tick) = (0, 0u32);
        let span = |(wave, members): (&Wave, Vec<Member>)| {
            appeared += members.len() as u32;
            let gathered = self.spawn_tick(appeared) + storm.warning_seconds.ticks();
            let start = gathered.max(tick.saturating_add(wave.wait.ticks()));
            tick = start.saturating_add(members.iter().map(|it| it.delay).max().unwrap_or(0));
            [start, tick]
        };
        self.waves(storm).into_iter().map(span).collect()
    }

    pub(crate) fn last_drop_tick(&self, storm: &StormRules) -> u32 {
        self.wave_spans(storm).last().map_or(0, |span| span[1])
    }
}
