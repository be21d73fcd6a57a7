//! A few words and a pointing hand for what is new, while the battle goes on. Each is shown once to
//! a profile.

use crate::{
    context::Context,
    screens::battle::{
        hud::{Hint, Pointing, has_bag, is_gauge_pressing},
        text,
    },
    services::{
        assets::{ContentKey, Guide, Picture, Sound},
        input::{Device, InputAction},
    },
    sessions::{Ability, BattleSession, Cloud, Control, FeatureSpot},
};
use castle_rules::{Battle, Combat, FeatureId, Monster, Phase, Rank, SpeciesId};

const SECONDS: f32 = 6.5;
/// A feature is worth hearing of once so many monsters are about.
const CROWD: usize = 5;

#[derive(Clone, Debug, PartialEq)]
enum Lesson {
    Newcomer(SpeciesId),
    Flick,
    Cloud,
    Feature(FeatureId),
    Button(Guide, Control),
    Gauge,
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
            Self::Button(guide, _) => ContentKey::Guide(*guide),
            Self::Gauge => ContentKey::Guide(Guide::Gauge),
        }
    }

    /// It has no hurry, so a battle has one of these at most.
    fn is_tip(&self) -> bool {
        matches!(self, Self::Cloud | Self::Feature(_) | Self::Gauge)
    }

    fn is_learnt(&self, session: &BattleSession) -> bool {
        let is_card = |it| matches!(it, Control::Ability(Ability::Card(_)));
        let Self::Button(_, control) = *self else { return false };
        session.used.iter().any(|&it| it == control || is_card(it) && is_card(control))
    }

    fn pointing(&self, session: &BattleSession) -> Option<Pointing> {
        let (battle, centre) = (session.battle(), |it| session.crowd.centre(it));
        let walks = |it: &Monster| it.is_foe() && it.phase == Phase::Walking;
        match self {
            Self::Newcomer(id) => {
                let monster =
                    battle.foremost(|it| it.is_foe() && battle.species_of(it) == Some(id))?;
                let traits = &battle.combat()?.species(monster).traits;
                match () {
                    // A hand on it would teach the wrong answer.
                    _ if traits.thorns.is_some() || traits.swell.is_some() => None,
                    _ if traits.shield.is_some()
                        || traits.shell.is_some()
                        || traits.leap.is_some()
                        || traits.burrow.is_some() =>
                    {
                        Some(Pointing::Swipe(centre(monster)))
                    }
                    _ => Some(Pointing::Tap(centre(monster))),
                }
            }
            Self::Flick => {
                let shielded = battle.foremost(|it| walks(it) && it.condition.traits.has_shield);
                Some(Pointing::Swipe(centre(shielded.or_else(|| battle.foremost(walks))?)))
            }
            Self::Cloud => {
                battle.call_reward().and(Cloud::all(battle).first().map(|it| Pointing::Tap(it.at)))
            }
            Self::Feature(id) => FeatureSpot::ready(battle)
                .find(|it| it.site.id == *id)
                .map(|it| Pointing::Tap(it.mark)),
            Self::Button(_, control) => Some(Pointing::Button(*control)),
            Self::Gauge => Some(Pointing::Gauge),
        }
    }
}

impl Lessons {
    pub fn advance(&mut self, session: &BattleSession, dt: f32, ctx: &mut Context) {
        // A champion's hint has the lesson's place.
        let champion = session.battle().champion();
        let is_covered =
            champion.is_some_and(|it| it.condition.trick.is_some() || it.condition.guard > 0);
        let Some(combat) = session.combat_in_hand().filter(|_| !is_covered) else { return };
        let is_learnt = self.shown.last().is_some_and(|it| it.is_learnt(session));
        self.seconds_left = if is_learnt { 0.0 } else { self.seconds_left - dt };
        if self.seconds_left > 0.0 {
            return;
        }
        let has_tipped = self.shown.iter().any(Lesson::is_tip);
        let is_new = |it: &Lesson| {
            let was_shown = self.shown.iter().any(|old| old.key() == it.key());
            !(was_shown || ctx.player.has_seen(it.key()) || has_tipped && it.is_tip())
        };
        let buttons = due_buttons(session, combat, ctx).filter(|_| !ctx.player.is_sandbox);
        let lesson = buttons.chain(due(session.battle())).find(is_new);
        if let Some(lesson) = lesson {
            if !lesson.is_learnt(session) {
                ctx.audio.play(Sound::Newcomer);
                self.seconds_left = SECONDS;
            }
            self.shown.push(lesson);
        }
    }

    /// At the battle's end, so that nothing is written during it.
    pub fn remember(&self, ctx: &mut Context) {
        ctx.player.mark_seen(self.shown.iter().map(Lesson::key));
    }

    pub fn hint(&self, session: &BattleSession, ctx: &Context) -> Option<Hint> {
        let lesson = self.shown.last().filter(|_| self.seconds_left > 0.0)?;
        let (strings, art) = (ctx.strings(), &ctx.assets.art);
        let key = |action, device| ctx.binding_name(action, device).into();
        let (flick, cloud) = (Some(&art[Picture::SkillFlick]), Some(&art[Picture::WavePlain]));
        let (picture, text) = match (lesson, ctx.controls.device) {
            (Lesson::Newcomer(id), _) => {
                let species = session.combat()?.kit.bestiary.iter().find(|it| it.id == *id)?;
                let line = strings.about(*ContentKey::of_species(species).first()?);
                let words = [strings.species(id).into(), line.into()];
                (Some(art.species(id)), strings.fill(text::HINT_NEWCOMER, words))
            }
            (Lesson::Flick, None) if ctx.controls.is_touching => {
                (flick, strings.get(text::HINT_FLICK_TOUCH))
            }
            (Lesson::Flick, None) => (
                flick,
                strings.fill(text::HINT_FLICK_MOUSE, [key(InputAction::Flick, Device::Keyboard)]),
            ),
            (Lesson::Flick, Some(device)) => {
                (flick, strings.fill(text::HINT_FLICK_KEY, [key(InputAction::Flick, device)]))
            }
            (Lesson::Cloud, None) => (cloud, strings.get(text::HINT_CLOUD)),
            (Lesson::Cloud, Some(_)) => (cloud, strings.get(text::HINT_CLOUD_KEYS)),
            (Lesson::Feature(id), device) => {
                let is_tapped = FeatureSpot::ready(session.battle()).any(|it| it.site.id == *id);
                let button = device
                    .filter(|_| is_tapped)
                    .map(|it| format!(" ({})", ctx.binding_name(InputAction::Feature, it)));
                let picture = if is_tapped { Picture::MarkPress } else { Picture::MarkAlarm };
                (Some(&art[picture]), strings.caption(lesson.key()) + &button.unwrap_or_default())
            }
            (Lesson::Button(guide, _), _) => (None, strings.guide_line(*guide)),
            (Lesson::Gauge, _) => (None, strings.guide_line(Guide::Gauge)),
        };
        Some(Hint { text, picture: picture.cloned(), pointing: lesson.pointing(session) })
    }
}

/// Each once its button would do some good.
fn due_buttons(
    session: &BattleSession,
    combat: &Combat,
    ctx: &Context,
) -> impl Iterator<Item = Lesson> + use<> {
    let monsters = session.battle().monsters();
    let has_prey = monsters.iter().any(|it| it.phase == Phase::Walking);
    let is_playable =
        |it: &Ability| it.card(combat).is_some_and(|it| combat.hand.can_pay(it.cost.get()));
    let card = (0..3).map(Ability::Card).find(is_playable);
    let can_capture = combat.kit.capture
        && combat.hand.can_pay(combat.kit.rules.capture_mana())
        && monsters.iter().any(|it| combat.can_capture(it));
    let can_use = (0..combat.kit.supplies.len()).any(|it| combat.can_use(it).is_ok());
    let when = |holds: bool, control| holds.then_some(control);
    let buttons = [
        (Guide::Cards, card.map(Control::Ability)),
        (
            Guide::Souls,
            when(
                combat.kit.soul.is_some() && combat.soul.is_ready(),
                Control::Ability(Ability::Soul),
            ),
        ),
        (Guide::Capture, when(can_capture, Control::Capture)),
        (
            Guide::Summon,
            when(
                combat.kit.summon.is_some() && combat.can_summon(),
                Control::Ability(Ability::Summon),
            ),
        ),
        (Guide::Bag, when(can_use && has_bag(session, ctx), Control::Bag)),
    ];
    let lessons = buttons.into_iter().filter_map(|(guide, it)| Some(Lesson::Button(guide, it?)));
    lessons.chain(is_gauge_pressing(combat).then_some(Lesson::Gauge)).filter(move |_| has_prey)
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
