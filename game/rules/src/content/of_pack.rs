//! The game's content, with a level pack's stages in place of its campaign.

use super::{Content, Difficulty, MonsterCount, Round, Stage};
use crate::{
    Kit, Loadout, PackId, Problem, RoundId,
    pack::{Media, PACK_FILE, PackFile, PackStage},
    unknown,
};

/// What a round has that gives no number, and what each `share` of its groups adds to their counts.
pub(super) const USUAL_MONSTERS: u32 = 10;
const MAX_MONSTERS: u32 = 2_000;

#[derive(Clone, Debug)]
pub(super) struct PackTerms {
    id: PackId,
    loadout: Loadout,
    is_lent: bool,
}

impl Content {
    /// Checked like the game's own files.
    pub fn with_pack(&self, pack: &PackFile) -> Result<Self, Vec<Problem>> {
        pack.check()?;
        let content = self.with_unchecked_pack(pack)?;
        let refuse = |id: RoundId, cause: String| Problem {
            round: Some(id),
            ..Problem::new(PACK_FILE, cause).at_node(format!(
                "stages[{}].rounds[{}] (round {id})",
                id.stage - 1,
                id.round - 1
            ))
        };
        // First, as the other checks deal out every monster.
        if let Some(plan) = content.campaign.plans().find(|it| it.monsters > MAX_MONSTERS) {
            let cause = format!("{} monsters; a pack's limit is {MAX_MONSTERS}", plan.monsters);
            return Err(refuse(plan.id, cause).into());
        }
        let in_pack = |problem: Problem| Problem {
            file: PACK_FILE.into(),
            cause: problem.cause.replace(Self::MONSTERS_FILE, "the game or the pack"),
            ..problem
        };
        let content =
            content.validated().map_err(|all| Vec::from_iter(all.into_iter().map(in_pack)))?;
        for plan in content.campaign.plans() {
            let loadout = content.usual_loadout(plan.id, Difficulty::Normal);
            let kit = match loadout.supplies.is_empty() && !loadout.loot {
                true => Kit::new(&content, (&plan).into(), Difficulty::Normal, &loadout),
                false => Err("a pack's loadout takes no `supplies` and no `loot`".into()),
            };
            kit.map_err(|cause| refuse(plan.id, format!("its loadout or a monster: {cause}")))?;
        }
        Ok(content)
    }

    /// For the editor, which must show a round that has a problem. It must not be played.
    pub fn with_unchecked_pack(&self, pack: &PackFile) -> Result<Self, Problem> {
        let stages = pack.stages.iter().enumerate().map(|(index, stage)| {
            let refuse =
                |it| Problem::new(PACK_FILE, it).at_node(format!("stages[{index}].scenery"));
            self.stage_of_pack(stage).map_err(refuse)
        });
        let mut content = self.clone();
        content.campaign = self.campaign.of_pack(stages.collect::<Result<_, _>>()?);
        for (index, monster) in pack.monsters.iter().enumerate() {
            if let Media::Game(look) = &monster.look
                && self.species().all(|it| it.as_str() != look.as_str())
            {
                let problem = Problem::new(PACK_FILE, unknown("species", look));
                return Err(problem.at_node(format!("monsters[{index}].look")));
            }
            // A later release may bring a species of the same id, and the pack must still open.
            content.bestiary.species.retain(|it| it.id != monster.species.id);
            content.bestiary.species.push(monster.species.clone());
        }
        let (id, loadout) = (pack.id.clone(), pack.loadout.clone());
        content.pack = Some(PackTerms { id, loadout, is_lent: !pack.own_loadout });
        Ok(content)
    }

    fn stage_of_pack(&self, stage: &PackStage) -> Result<Stage, String> {
        let stages = &self.campaign.stages;
        let model = stages.iter().find(|it| it.id == stage.scenery).ok_or_else(|| {
            let known = Vec::from_iter(stages.iter().map(|it| it.id.as_str())).join(", ");
            format!("the game has no stage `{}`, only: {known}", stage.scenery)
        })?;
        let counted = |round: &Round| {
            let in_waves =
                round.counted().saturating_add(USUAL_MONSTERS.saturating_mul(round.shares()));
            let monsters = (in_waves > 0).then(|| MonsterCount::clamped(in_waves));
            Round { monsters: round.monsters.or(monsters), ..round.clone() }
        };
        Ok(Stage {
            id: stage.id.clone(),
            music: match &stage.music {
                Some(Media::Game(tune)) => tune.clone(),
                _ => model.music.clone(),
            },
            first: MonsterCount::clamped(USUAL_MONSTERS),
            step: Default::default(),
            spawn_interval: stage.spawn_interval,
            defence: stage.defence,
            attack: stage.attack,
            mini_boss: model.mini_boss.clone(),
            boss: model.boss.clone(),
            off_schedule: false,
            rounds: stage.rounds.iter().map(counted).collect(),
        })
    }

    pub fn pack_id(&self) -> Option<&PackId> {
        self.pack.as_ref().map(|it| &it.id)
    }

    pub(super) fn pack_loadout(&self, id: RoundId) -> Option<&Loadout> {
        let own = self.campaign.plan(id).and_then(|plan| plan.round.loadout.as_ref());
        self.pack.as_ref().map(|pack| own.unwrap_or(&pack.loadout))
    }

    /// What everyone plays this round with. `None` where players bring their own.
    pub fn lent_loadout(&self, id: RoundId) -> Option<&Loadout> {
        let is_fixed =
            self.pack.as_ref()?.is_lent || self.campaign.plan(id)?.round.loadout.is_some();
        self.pack_loadout(id).filter(|_| is_fixed)
    }
}
