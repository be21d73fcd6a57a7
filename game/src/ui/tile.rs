//! The picture of something that the player can own, and what lies behind it.

use super::{binding::Icon, setters::Ui};
use crate::services::assets::{Art, Assets, ContentKey, Picture, Sprite};
use castle_rules::{
    Gain, Gear,
    content::{Achievement, Balance},
};

pub struct Tile<'a> {
    pub picture: &'a Sprite,
    /// A rarity, or a medal.
    pub rim: Option<&'a Sprite>,
}

impl<'a> Tile<'a> {
    pub fn of_gain(assets: &'a Assets, gain: &Gain) -> Self {
        let (art, achievements) = (&assets.art, assets.content.achievements());
        let picture = match gain {
            Gain::Gear(gear) => return Self::of_gear(assets, gear),
            Gain::Achievement(id) => match achievements.iter().find(|it| it.id == *id) {
                Some(achievement) => return Self::of_achievement(art, achievement),
                None => &art[Picture::Medal],
            },
            Gain::Gift(gift) => art.of(ContentKey::of_gift(gift)),
            Gain::Item(id, _) => art.of(ContentKey::Item(id)),
            Gain::Relic(id) => art.of(ContentKey::Relic(id)),
            Gain::Honbaek(_) => &art[Picture::IconHonbaek],
            _ => &art[Picture::IconCoin],
        };
        Self { picture, rim: None }
    }

    pub fn of_gear(assets: &'a Assets, gear: &Gear) -> Self {
        let picture = assets.art.of(ContentKey::of_gear(&assets.content, gear));
        Self { picture, rim: Some(assets.art.rim(gear.rarity)) }
    }

    pub fn of_achievement(art: &'a Art, achievement: &Achievement) -> Self {
        Self { picture: art.named(achievement.look.as_str()), rim: Some(&art[Picture::Medal]) }
    }

    pub fn show(&self, picture: Icon, rim: Icon, ui: &mut Ui) {
        /// It leaves the rim's edge and its pips in sight.
        const ON_A_RIM: f32 = 0.76;
        ui.picture(picture, self.picture);
        ui.zoom(picture, if self.rim.is_some() { ON_A_RIM } else { 1.0 });
        ui.picture(rim, self.rim);
    }
}

pub fn balance_icon(balance: Option<Balance>) -> Picture {
    match balance {
        Some(Balance::Yang | Balance::ExtremeYang) => Picture::IconSun,
        Some(Balance::Yin | Balance::ExtremeYin) => Picture::IconMoon,
        _ => Picture::IconTaegeuk,
    }
}
