//! The picture of an entry or a gain, and what lies behind it.

use super::{Inner, Part, Widgets, arms::balance_icon, facts};
use crate::{
    app::{App, Entry},
    assets::{Guide, Picture, Sprite, Topic},
};
use castle_rules::{
    Gain, Gear,
    content::{Achievement, Twist, Wearer},
};

pub(super) struct Tile<'a> {
    pub picture: &'a Sprite,
    rim: Option<&'a Sprite>,
}

impl<'a> Tile<'a> {
    pub fn of_entry(app: &'a App, entry: Entry) -> Self {
        let (art, content, outfit) = (&app.assets.art, &app.assets.content, app.outfit());
        let picture = match entry {
            Entry::Gear(owned) => return Self::of_gear(app, &owned.gear),
            Entry::Achievement(achievement) => return Self::of_achievement(app, achievement),
            Entry::Species(species) => art.species(&species.id),
            Entry::Help(topic) => &art[help_icon(topic)],
            Entry::Slot(wearer, slot) if !outfit.has_gear_slot(content, wearer, slot) => {
                &art[Picture::IconLock]
            }
            Entry::Outfit(Wearer::Soul) => outfit
                .soul(content)
                .map_or(&art[Picture::IconSoul], |it| art.of(Topic::Soul(&it.id))),
            Entry::Preset(place) => match outfit.preset(content, place).and_then(|it| it.warden) {
                Some(warden) => art.of(Topic::Warden(&warden)),
                None => &art[Picture::IconScroll],
            },
            _ => art.of(facts::topic(app, entry)),
        };
        Self { picture, rim: None }
    }

    pub fn of_gain(app: &'a App, gain: &Gain) -> Self {
        let (art, achievements) = (&app.assets.art, app.assets.content.achievements());
        let picture = match gain {
            Gain::Gear(gear) => return Self::of_gear(app, gear),
            Gain::Achievement(id) => match achievements.iter().find(|it| it.id == *id) {
                Some(achievement) => return Self::of_achievement(app, achievement),
                None => &art[Picture::Medal],
            },
            Gain::Item(id, _) => art.of(Topic::Item(id)),
            Gain::Relic(id) => art.of(Topic::Relic(id)),
            Gain::Honbaek(_) => &art[Picture::IconHonbaek],
            _ => &art[Picture::IconCoin],
        };
        Self { picture, rim: None }
    }

    fn of_gear(app: &'a App, gear: &Gear) -> Self {
        let art = &app.assets.art;
        Self {
            picture: art.of(Topic::of_gear(&app.assets.content, gear)),
            rim: Some(art.rim(gear.rarity)),
        }
    }

    fn of_achievement(app: &'a App, achievement: &Achievement) -> Self {
        let art = &app.assets.art;
        Self { picture: art.named(achievement.look.as_str()), rim: Some(&art[Picture::Medal]) }
    }

    pub fn show(&self, holder: Part, widgets: &mut Widgets) {
        /// It leaves the rim's edge and its pips in sight.
        const ON_A_RIM: f32 = 0.76;
        widgets.picture((holder, Inner::Picture), Some(self.picture));
        widgets.zoom((holder, Inner::Picture), if self.rim.is_some() { ON_A_RIM } else { 1.0 });
        widgets.picture((holder, Inner::Rim), self.rim);
    }
}

fn help_icon(topic: Topic) -> Picture {
    match topic {
        Topic::Guide(guide) => match guide {
            Guide::Damage => Picture::IconSword,
            Guide::Warden => Picture::IconHeart,
            Guide::Block => Picture::IconShield,
            Guide::Statuses => Picture::MarkPoison,
            Guide::Intents => Picture::MarkAttack,
            Guide::Bosses => Picture::MarkCrown,
            Guide::Cards => Picture::IconCards,
            Guide::Weapons => Picture::IconAnvil,
            Guide::Hub => Picture::IconHouse,
            Guide::Relics => Picture::IconRelic,
            Guide::Gear => Picture::IconArmour,
            Guide::Consumables => Picture::IconPotion,
            Guide::Bag => Picture::IconBag,
            Guide::Shrine => Picture::IconShrine,
            Guide::Curses => Picture::IconCurse,
            Guide::Hunt => Picture::EmblemHunt,
            Guide::Grove => Picture::EmblemGrove,
            Guide::Harder => Picture::IconTrophy,

            Guide::Passives => Picture::IconCharm,
            Guide::Souls => Picture::IconSoul,
            Guide::Gauge => Picture::IconTaegeuk,
            Guide::Capture => Picture::IconCapture,
            Guide::Summon => Picture::IconSummon,
        },
        Topic::Balance(balance) => balance_icon(Some(balance)),
        Topic::Twist(Twist::Wind) => Picture::IconWind,
        Topic::Twist(Twist::Fog) => Picture::IconFog,
        _ => Picture::IconFlank,
    }
}
