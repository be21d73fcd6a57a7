use super::{Atlas, Loader, Sprite};
use castle_rules::{Problem, SpeciesId};
use std::{collections::BTreeMap, ops::Index};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// The drawings that code places. Each is named after its SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    FxCoin,
    FxDisc,
    FxDizzy,
    FxHit,
    FxPip,
    FxPipEmpty,
    FxPuff,
    FxRays,
    FxReticle,
    FxRing,
    FxRubble,
    FxShadow,
    FxSoul,
    FxSpark,
    FxTalisman,
    FxWard,
    MarkerCleared,
    MarkerDevil,
    MarkerGlow,
    MarkerLocked,
    MarkerOpen,
    MarkerStar,
    MarkerStarEmpty,
    TrailStep,
    TrailStepLocked,
    Focus,
    Hand,
    IconCheck,
    IconClose,
    LogoEn,
    LogoKo,
    WardenCheer,
    WardenDown,
}

pub struct Art {
    pictures: Vec<Sprite>,
    digits: Vec<Sprite>,
    species: BTreeMap<SpeciesId, Sprite>,
}

impl Art {
    pub async fn load(loader: &Loader, species: &[&SpeciesId]) -> Result<Self, Problem> {
        Self::assemble(loader, species, true).await
    }

    /// Without the pictures of battles and maps, which are most of its weight.
    pub(super) async fn for_title(
        loader: &Loader,
        species: &[&SpeciesId],
    ) -> Result<Self, Problem> {
        Self::assemble(loader, species, false).await
    }

    async fn assemble(
        loader: &Loader,
        species: &[&SpeciesId],
        is_whole: bool,
    ) -> Result<Self, Problem> {
        let heavy = |name| async move {
            if is_whole {
                Atlas::load(loader, name).await
            } else {
                Atlas::without_picture(loader, name).await
            }
        };
        let (battle, map, warden) =
            (heavy("battle").await?, heavy("map").await?, heavy("warden").await?);
        let ui = Atlas::load(loader, "ui").await?;
        let logo = Atlas::load(loader, "logo").await?;
        let picture = |picture: Picture| {
            let name = picture.as_ref();
            match name.split('-').next() {
                Some("fx") => &battle,
                Some("marker" | "trail") => &map,
                Some("logo") => &logo,
                Some("warden") => &warden,
                _ => &ui,
            }
            .sprite(name)
        };
        let digit = |digit| battle.sprite(&format!("digit-{digit}"));
        let monster = |&id: &&SpeciesId| Ok((id.clone(), battle.sprite(id.as_str())?));
        Ok(Self {
            pictures: Picture::iter().map(picture).collect::<Result<_, _>>()?,
            digits: (0..10).map(digit).collect::<Result<_, _>>()?,
            species: species.iter().map(monster).collect::<Result<_, Problem>>()?,
        })
    }

    pub(crate) fn digit(&self, digit: u32) -> &Sprite {
        &self.digits[digit as usize % 10]
    }

    /// A replay may name a species that has since been removed; that one shows as a spirit.
    pub(crate) fn species(&self, id: &SpeciesId) -> &Sprite {
        self.species.get(id).unwrap_or(&self[Picture::FxSoul])
    }
}

impl Index<Picture> for Art {
    type Output = Sprite;

    fn index(&self, picture: Picture) -> &Sprite {
        &self.pictures[picture as usize]
    }
}
