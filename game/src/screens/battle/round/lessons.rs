//! Small cards that tell of what is new, while the battle goes on. Each is shown once to a profile.

use crate::{
    context::Context,
    screens::battle::{hud::Hint, text},
    services::{
        assets::{ContentKey, Guide, Picture, Sound},
        input::{Device, InputAction},
    },
    sessions::{BattleSession, FeatureSpot},
};
use castle_rules::{Battle, FeatureId, Monster, Phase, Rank, SpeciesId};

const SECONDS: f32 = 6.5;
/// A feature is worth hearing of once so many monsters are about.
const CROWD: usize = 5;

#[derive(Clone, Debug, PartialEq)]
enum Lesson {
    Newcomer(SpeciesId),
    Flick,
    Cloud,
    Feature(FeatureId),
}

#[derive(Default)]
pub struct Lessons {
    /// The last may still be up.
    shown: Vec<Lesson>,
    seconds_left: f32,
}

impl Lesson {
    fn key(&self) -> ContentKey<'_> {
        match self {
            Self::Newcomer(species) => ContentKey::Newcomer(species),
            Self::Flick => ContentKey::Guide(Guide::Flick),
            Self::Cloud => ContentKey::Guide(Guide::Waves),
            Self::Feature(id) => ContentKey::Feature(id),
        }
    }

    /// It has no hurry, so a battle has one of these at most.
    fn is_tip(&self) -> bool {
        matches!(self, Self::Cloud | Self::Feature(_))
    }
}

impl Lessons {
    pub fn advance(&mut self, session: &BattleSession, dt: f32, ctx: &mut Context) {
        let battle = session.battle();
        // A champion's hint has the card's place.
        let is_covered = battle
            .champion()
            .is_some_and(|it| it.condition.trick.is_some() || it.condition.guard > 0);
        if session.combat_in_hand().is_none() || is_covered {
            return;
        }
        self.seconds_left -= dt;
        if self.seconds_left > 0.0 {
            return;
        }
        let has_tipped = self.shown.iter().any(Lesson::is_tip);
        let is_new = |it: &Lesson| {
            !(self.shown.contains(it) || ctx.player.has_seen(it.key()) || has_tipped && it.is_tip())
        };
        if let Some(lesson) = due(battle).find(is_new) {
            ctx.audio.play(Sound::Newcomer);
            self.shown.push(lesson);
            self.seconds_left = SECONDS;
        }
    }

    /// At the battle's end, so that nothing is written during it.
    pub fn remember(&self, ctx: &mut Context) {
        ctx.player.mark_seen(self.shown.iter().map(Lesson::key));
    }

    pub fn hint(&self, session: &BattleSession, ctx: &Context) -> Option<Hint> {
        let (lesson, strings, art) = (
            self.shown.last().filter(|_| self.seconds_left > 0.0)?,
            ctx.strings(),
            &ctx.assets.art,
        );
        let key = |action, device| ctx.binding_name(action, device).into();
        let (picture, text) = match (lesson, ctx.controls.device) {
            (Lesson::Newcomer(id), _) => {
                let species = session.combat()?.kit.bestiary.iter().find(|it| it.id == *id)?;
                let line = strings.about(*ContentKey::of_species(species).first()?);
                (
                    art.species(id),
                    strings.fill(text::HINT_NEWCOMER, [strings.species(id).into(), line.into()]),
                )
            }
            (Lesson::Flick, None) if ctx.controls.is_touching => {
                (&art[Picture::SkillFlick], strings.get(text::HINT_FLICK_TOUCH))
            }
            (Lesson::Flick, None) => (
                &art[Picture::SkillFlick],
                strings.fill(text::HINT_FLICK_MOUSE, [key(InputAction::Flick, Device::Keyboard)]),
            ),
            (Lesson::Flick, Some(device)) => (
                &art[Picture::SkillFlick],
                strings.fill(text::HINT_FLICK_KEY, [key(InputAction::Flick, device)]),
            ),
            (Lesson::Cloud, None) => (&art[Picture::WavePlain], strings.get(text::HINT_CLOUD)),
            (Lesson::Cloud, Some(_)) => {
                (&art[Picture::WavePlain], strings.get(text::HINT_CLOUD_KEYS))
            }
            (Lesson::Feature(id), device) => {
                let is_tapped = FeatureSpot::ready(session.battle()).any(|it| it.site.id == *id);
                let button = device
                    .filter(|_| is_tapped)
                    .map(|it| format!(" ({})", ctx.binding_name(InputAction::Feature, it)));
                let picture = if is_tapped { Picture::MarkPress } else { Picture::MarkAlarm };
                (&art[picture], strings.explain(lesson.key()) + &button.unwrap_or_default())
            }
        };
        Some(Hint { text, picture: Some(picture.clone()) })
    }
}

/// All that would be of use now, the most pressing first.
fn due(battle: &Battle) -> impl Iterator<Item = Lesson> {
    let ordinary = || battle.monsters().iter().filter(|it| it.rank == Rank::Normal);
    let newcomers =
        ordinary().filter_map(|it| battle.species_of(it)).cloned().map(Lesson::Newcomer);
    let needs_flick = |it: &Monster| it.phase == Phase::Walking && it.condition.traits.has_shield;
    let can_flick = battle.combat().is_some_and(|it| it.finger.can_flick());
    let flick = can_flick
        && (ordinary().any(needs_flick)
            || battle.champion().is_some()
            || ordinary().count() >= 2 * CROWD);
    let features = battle.layout().features.iter().filter(move |_| ordinary().count() >= CROWD);
    let cloud = battle.monsters().is_empty()
        && battle.kills() >= CROWD as u32
        && battle.call_reward().is_some();
    (newcomers.chain(flick.then_some(Lesson::Flick)))
        .chain(features.map(|it| Lesson::Feature(it.id.clone())))
        .chain(cloud.then_some(Lesson::Cloud))
}
