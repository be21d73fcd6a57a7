//! What every battle shows: gold, speed, the boss's bar, the banner and the hint.

use super::{hints::Hint, widgets::HudWidgets};
use crate::{
    context::Context,
    render::PAPER,
    services::assets::{Picture, Sprite},
    sessions::{Banner, BattleSession},
    ui::Ui,
};
use castle_rules::{Battle, Settlement};
use fyrox::core::{algebra::Vector2, color::Color, math::Rect};

const ALARM: Color = Color::opaque(0xFF, 0x6B, 0x5E);

pub struct HudTexts {
    pub banner: Option<Banner>,
    pub hint: Option<Hint>,
    pub has_boss_bar: bool,
}

impl HudWidgets {
    pub fn present(&self, session: &BattleSession, texts: HudTexts, ui: &mut Ui, ctx: &Context) {
        // A pack pays nothing, and is played for its score.
        let (sign, amount) = match ctx.player.is_in_pack() {
            true => {
                (Picture::IconTrophy, Settlement::of(session.battle(), &ctx.assets.content).score)
            }
            false => (Picture::IconCoin, session.gold(ctx)),
        };
        ui.picture(self.purse, &ctx.assets.art[sign]);
        ui.text(self.gold, amount);
        ui.text_color(self.clock, if session.is_hurried { ALARM } else { PAPER });
        ui.text(self.speed_name, format!("{}x", ctx.settings().speed.factor()));
        let boss =
            texts.has_boss_bar.then(|| self.present_boss(session.battle(), ui, ctx)).flatten();
        ui.picture(self.banner_picture, texts.banner.as_ref().and_then(|it| it.picture.as_ref()));
        ui.optional_text(self.banner, self.banner_text, texts.banner.map(|it| it.text));
        self.point(texts.hint.as_ref().and_then(|it| it.pointing), ui, ctx);
        let is_taught = texts
            .hint
            .as_ref()
            .is_some_and(|it| it.pointing == Some(super::hints::Pointing::Gauge));
        ui.optional_text(self.boss_plate, self.boss_name, boss);
        ui.picture(self.hint_picture, texts.hint.as_ref().and_then(|it| it.picture.as_ref()));
        ui.optional_text(self.hint, self.hint_text, texts.hint.map(|it| it.text));
        self.present_abilities(session, is_taught, ui, ctx);
        self.arrange(session, ui, ctx);
    }

    /// Returns its title.
    fn present_boss(&self, battle: &Battle, ui: &mut Ui, ctx: &Context) -> Option<String> {
        let monster = battle.champion()?;
        let species = battle.species_of(monster)?;
        ui.picture(self.boss_portrait, &face(ctx.assets.art.species(species)));
        ui.fill(self.boss_gauge, monster.health.as_f32() / monster.max_health.as_f32());
        let (left, full) = (monster.health.ceil(), monster.max_health.ceil());
        Some(format!("{}  {left}/{full}", ctx.strings().species(species)))
    }
}

/// The part of a champion's drawing that holds its face.
fn face(whole: &Sprite) -> Sprite {
    let Rect { position, size } = whole.uv;
    let corner = position + size.component_mul(&Vector2::new(0.17, 0.12));
    Sprite { uv: Rect { position: corner, size: size * 0.66 }, ..whole.clone() }
}
