use castle_rules::{Content, Difficulty, Order, Profile, RoundId};

/// What a sandbox brings to battles in place of the profile's own things.
pub struct SandboxOutfit {
    pub outfit: Profile,
    /// The XP that is usual for the round.
    pub xp: u32,
    /// Once the player has changed something, the outfit no longer follows the round.
    is_chosen: bool,
    made_for: (RoundId, Difficulty),
}

impl SandboxOutfit {
    pub fn for_round(
        before: Option<Self>,
        content: &Content,
        round: RoundId,
        difficulty: Difficulty,
    ) -> Self {
        let made_for = (round, difficulty);
        let before = match before {
            Some(same) if same.made_for == made_for => return same,
            other => other,
        };
        let usual = Profile::typical(content, round, difficulty).into_sandbox();
        let chosen = before.filter(|it| it.is_chosen);
        let (xp, is_chosen) = (usual.xp(), chosen.is_some());
        Self { outfit: chosen.map_or(usual, |it| it.outfit), xp, is_chosen, made_for }
    }

    pub fn order(&mut self, content: &Content, order: &Order) {
        self.is_chosen |= self.outfit.order(content, order).is_ok();
    }
}
