//! A stand-in for a real player's progress, for tools, bots and sandboxes.

use super::Profile;
use crate::{
    BotKind, Content, Difficulty, Fixed, LootOdds, Rank, RoundId, Settlement, Whole,
    content::{ByRank, Feat, RoundPlan, Stat},
    random::{Random, Stream},
};

use strum::EnumCount;

impl Profile {
    /// A player who has cleared each earlier round, lost now and then, and shopped as the casual bot.
    /// On a harder difficulty, the player has been through all of the easier ones too.
    pub fn typical(content: &Content, round: RoundId, difficulty: Difficulty) -> Self {
        let past_the_end = RoundId::new(u32::MAX, 1);
        let easier = difficulty.follows().map(|it| Self::typical(content, past_the_end, it));
        let mut profile = easier.unwrap_or_default();
        for plan in content.campaign().plans().take_while(|plan| plan.id < round) {
            BotKind::Casual.prepare(&mut profile, content, plan.id);
            let settlement =
                profile.first_clear(content, &plan, difficulty.max(Difficulty::Normal));
            profile.claim(content, &settlement);
        }
        BotKind::Casual.prepare(&mut profile, content, round);
        profile
    }

    /// With every lock and price lifted.
    #[must_use]
    pub fn into_sandbox(mut self) -> Self {
        self.armoury.sandbox = true;
        self
    }

    fn first_clear(
        &self,
        content: &Content,
        plan: &RoundPlan,
        difficulty: Difficulty,
    ) -> Settlement {
        let (growth, stage) = (&content.growth, plan.id.stage);
        let champion = plan.champion.map(|(_, rank, _)| rank);
        // In 25ths: the casual bot also earns in lost tries, of which it has more as the stages go on.
        let lost = stage.clamp(2, 7) - 2;
        let worth = |price: &ByRank<Whole<0, 10_000>>| {
            let each = price[Rank::Normal].get() * plan.monsters;
            let once = (each + champion.map_or(0, |rank| price[rank].get())).saturating_mul(stage);
            once.saturating_add(once / 25 * lost)
        };
        let elite_gold = if champion == Some(Rank::MiniBoss) { growth.elite_gold.get() } else { 0 };
        let loadout = self.loadout(content, plan.id);
        let boons = loadout.boons(content, difficulty).unwrap_or_default();
        let raised = |amount: u32, stat: Stat| (Fixed::from(amount) * stat.under(&boons)).floor();
        let (xp, mut loot) = (worth(&growth.kill_xp), Vec::new());
        let seed = u64::from(content.usual_seed()) << 32 | u64::from(self.xp());
        let random = &mut Random::new(seed, Stream::Loot);
        let kills = std::iter::repeat_n(Rank::Normal, plan.monsters as usize).chain(champion);
        if loadout.loot {
            let odds = LootOdds::of(content);
            let luck = Stat::Luck.under(&boons).as_f32() * (1.0 + lost as f32 / 25.0);
            kills.for_each(|rank| odds.roll(rank, luck, random, &mut loot));
        }
        let mut feats: [u32; Feat::COUNT] = Default::default();
        feats[Feat::Kills as usize] = plan.monsters;
        let catch = plan.round.species.first().filter(|_| loadout.capture);
        Settlement {
            stage: plan.stage.id.clone(),
            round: plan.id.round,
            difficulty,
            stars: 2,
            score: 0,
            gold: raised(worth(&growth.kill_gold), Stat::Gold)
                .saturating_add(growth.victory_gold.get() + elite_gold),
            xp: raised(xp, Stat::Xp),
            honbaek: 0,
            loot,
            used: Vec::new(),
            feats,
            extra_choices: 0,
            seed: random.seed(),
            god_mode: false,
            hunt: None,
            chests: champion.is_some().into(),
            soul_xp: loadout.soul.map(|soul| (soul.id, xp)),
            captures: catch.map(|species| (species.clone(), 1)).into_iter().collect(),
        }
    }
}
