//! What every battle shows: gold, speed, the boss's bar, the banner and the hint.

use super::widgets::HudWidgets;
use crate::{
    context::Context,
    render::{PAPER, tenths},
    screens::battle::text,
    services::assets::{ContentKey, Guide, Sprite},
    sessions::{Ability, BattleSession},
    ui::{Ui, bounds_in_sight},
};
use castle_rules::Battle;
use fyrox::core::{algebra::Vector2, color::Color, math::Rect};

/// Clear of the soul's button, even before there is one, so that the soul never takes its place.
const BAG_LIFT: f32 = 88.0;
const ALARM: Color = Color::opaque(0xFF, 0x6B, 0x5E);

pub struct Hint {
    pub text: String,
    pub picture: Option<Sprite>,
}

impl From<String> for Hint {
    fn from(text: String) -> Self {
        Self { text, picture: None }
    }
}

pub struct HudTexts {
    pub banner: Option<String>,
    pub hint: Option<Hint>,
    pub has_boss_bar: bool,
}

impl HudWidgets {
    pub fn present(&self, session: &BattleSession, texts: HudTexts, ui: &mut Ui, ctx: &Context) {
        ui.text(self.gold, session.gold(ctx));
        ui.text_color(self.clock, if session.is_hurried { ALARM } else { PAPER });
        ui.text(self.speed_name, format!("{}x", ctx.settings().speed.factor()));
        let boss =
            texts.has_boss_bar.then(|| self.present_boss(session.battle(), ui, ctx)).flatten();
        // Both stand over the castle, where no monster goes, so a banner gives way to the boss's bar.
        ui.optional_text(self.banner, self.banner_text, texts.banner.filter(|_| boss.is_none()));
        ui.optional_text(self.boss_plate, self.boss_name, boss);
        ui.picture(self.hint_picture, texts.hint.as_ref().and_then(|it| it.picture.as_ref()));
        ui.optional_text(self.hint, self.hint_text, texts.hint.map(|it| it.text));
        self.present_abilities(session, ui, ctx);
        self.stack_up(ui);
    }

    /// Returns its title.
    fn present_boss(&self, battle: &Battle, ui: &mut Ui, ctx: &Context) -> Option<String> {
        let monster = battle.champion()?;
        let species = battle.species_of(monster)?;
        ui.picture(self.boss_portrait, &face(ctx.assets.art.species(species)));
        ui.fill(self.boss_gauge, monster.health.as_f32() / monster.max_health.as_f32());
        let (left, full) = match battle.setup().champion() {
            Some(spawn) => (tenths(monster.health), spawn.hp.get()),
            None => (monster.health.ceil().into(), monster.max_health.ceil()),
        };
        Some(format!("{}  {left}/{full}", ctx.strings().species(species)))
    }

    /// In a narrow window the boss's bar and the banner stand on the cards, and the hint on those.
    fn stack_up(&self, ui: &mut Ui) {
        let (hand, boss, banner) =
            (ui.size(self.hand), ui.size(self.boss_plate), ui.size(self.banner));
        let (window, row, middle) =
            (ui.size(self.root), hand.sup(&ui.size(self.skills)), boss.sup(&banner));
        let meets = |middle: Vector2<f32>, side: f32| middle.x + 2.0 * side > window.x;
        let lift = |middle| if meets(middle, row.x) { row.y + 4.0 } else { 0.0 };
        let under = |side| if meets(middle, side) { lift(middle) + middle.y + 4.0 } else { 0.0 };
        ui.shift(self.boss_plate, -lift(boss));
        ui.shift(self.banner, -lift(banner));
        ui.shift(self.bag, -under(ui.size(self.bag).x + 4.0).max(BAG_LIFT));
        ui.shift(self.hint, -under(ui.size(self.hint).x).max(hand.y + 4.0));
    }

    /// What the player most needs to know now: about the ability that is held or under the mouse, or
    /// else about the boss. `idle` is what the mode has to say.
    pub fn hint(
        &self,
        session: &BattleSession,
        idle: Option<Hint>,
        ui: &Ui,
        ctx: &Context,
    ) -> Option<Hint> {
        let (strings, combat) = (ctx.strings(), session.combat()?);
        let is_hovered = |&it: &Ability| {
            let bounds = bounds_in_sight(ui.0, *self.button_of(it));
            ctx.controls.uses_mouse() && bounds.is_some_and(|it| it.contains(ctx.controls.mouse))
        };
        let hovered = || Ability::ALL.into_iter().map(|(ability, _)| ability).find(is_hovered);
        let ability = session.dragged(ctx).next().map(|(ability, _)| ability).or_else(hovered);
        let key = ability.and_then(|ability| match ability {
            Ability::Card(_) => Some(ContentKey::Card(&ability.card(combat)?.id)),
            Ability::Soul => Some(ContentKey::Soul(&combat.kit.soul.as_ref()?.id)),
            Ability::Summon => Some(ContentKey::Guide(Guide::Summon)),
        });
        let boss = session.battle().champion().map(|it| &it.condition);
        let extreme = combat.gauge.balance.filter(|balance| balance.is_extreme());
        Some(Hint::from(match (key, boss.and_then(|boss| boss.trick)) {
            (Some(key), _) => strings.explain(key),
            _ if combat.capture_armed => strings.get(text::HINT_CAPTURE),
            (_, Some(trick)) => strings.about(ContentKey::Trick(trick)),
            _ if boss.is_some_and(|boss| boss.guard > 0) => strings.get(text::HINT_GUARD),
            _ if idle.is_some() => return idle,
            _ if combat.warden.down > 0 => strings.get(text::HINT_DOWN),
            _ if combat.finger.numb > 0 => strings.get(text::HINT_NUMB),
            _ => strings.explain(ContentKey::Balance(extreme?)),
        }))
    }
}

/// The part of a champion's drawing that holds its face.
fn face(whole: &Sprite) -> Sprite {
    let Rect { position, size } = whole.uv;
    let corner = position + size.component_mul(&Vector2::new(0.17, 0.12));
    Sprite { uv: Rect { position: corner, size: size * 0.66 }, ..whole.clone() }
}
