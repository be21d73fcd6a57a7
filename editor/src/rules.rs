//! The rules as the editor shows them: with its unsaved edits, and sound or not.

use castle_rules::{Content, Problem, Rank, SpeciesId, content::Campaign, pack::PackFile};

pub struct Rules {
    /// Unchecked, so that a round with a problem can still be shown and put right.
    pub campaign: Option<Campaign>,
    pub content: Result<Content, Vec<Problem>>,
    /// Likewise.
    pub unchecked: Option<Content>,
}

impl Rules {
    pub fn of_pack(game: &Content, pack: &PackFile) -> Self {
        let unchecked = game.with_unchecked_pack(pack).ok();
        let campaign = unchecked.as_ref().map(|it| it.campaign().clone());
        Self { campaign, content: game.with_pack(pack), unchecked }
    }

    /// `None` while the rules cannot be read.
    pub fn ordinary_species(&self) -> Option<Vec<SpeciesId>> {
        let all = self.unchecked.as_ref()?.bestiary().iter();
        Some(all.filter(|it| it.rank == Rank::Normal).map(|it| it.id.clone()).collect())
    }
}
