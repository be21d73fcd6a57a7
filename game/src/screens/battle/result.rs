//! The panel that ends every battle.

use super::text;
use crate::{
    context::Context,
    navigation::{
        Destination, FocusTarget, Music, Panel, PanelOptions, Transition, Update, leads_to_hub,
        present_hub_button, to_replay,
    },
    services::assets::{
        Art, Assets, ContentKey, Guide, MessageKey, Picture, Sound, Sprite, Stance, Strings,
    },
    sessions::{Receipt, is_won, pays_gold},
    ui::{
        AlertButton, AnyWidget, Bar, Button, ButtonStyle, Icon, Label, Tile, Ui, bounds_in_sight,
        level_text, widgets,
    },
};
use castle_rules::{
    Combat, Fixed, Gain, Run, Source, SpeciesId,
    content::{Scope, Stat},
};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::UserInterface,
};
use std::{cmp::Reverse, sync::Arc};

const SECONDS_PER_STAR: f32 = 0.3;
const STAMP_SECONDS: f32 = 0.16;
const JINGLE_SECONDS: f32 = 3.0;
/// Turns the red ribbon the colour of ash.
const MOURNING: Color = Color::opaque(104, 190, 215);

widgets! {
    struct ResultWidgets in "result", Fit::Panel {
        ribbon: AnyWidget,
        result_warden: Icon,
        result_title: Label,
        result_cause: Label,
        result_culprit: Icon,
        star_row: AnyWidget,
        first_star: Icon,
        second_star: Icon,
        third_star: Icon,
        result_score: Label,
        result_best: Label,
        rewards: AnyWidget,
        result_gold: Label,
        result_xp: Label,
        result_level: Label,
        result_xp_gauge: Bar,
        result_note: Label,
        first_choice: AnyWidget,
        second_choice: AnyWidget,
        next: Button,
        next_name: Label,
        retry: Button,
        retry_name: Label,
        result_map: Button,
        watch: Button,
        export_replay: Button,
        result_hub: AlertButton,
        damage_row: AnyWidget,
        loot_row: AnyWidget,
        source: [DamageCell; 8],
        loot: [LootCell; 7],
    }
}

widgets! {
    struct DamageCell(AnyWidget) {
        picture: Icon,
        label: Label,
    }
}

widgets! {
    struct LootCell(AnyWidget) {
        picture: Icon,
        rim: Icon,
        label: Label,
    }
}

/// Where a button leads, or why it cannot be used.
pub type Exit = Result<Arc<dyn Destination>, String>;

/// What a mode has to say on the result, and where its buttons lead.
pub struct Verdict {
    pub title: String,
    pub cause: String,
    /// The species to blame for a loss, and one thing to try.
    pub culprit: Option<SpeciesId>,
    pub advice: Option<String>,
    /// Why the score is not to be compared with the player's own.
    pub caveat: Option<String>,
    pub score: String,
    pub best: Option<String>,
    pub has_stars: bool,
    pub next_name: MessageKey,
    /// Whether Next is the large gold button, or else Retry.
    pub is_next_obvious: bool,
    pub next: Exit,
    pub retry: Exit,
    pub map: Exit,
    pub hub: Exit,
    /// Whether going back means Next, or else the map.
    pub goes_back_by_next: bool,
    pub replay_name: String,
}

pub struct ResultPanel {
    widgets: ResultWidgets,
    run: Run,
    receipt: Receipt,
    verdict: Verdict,
    age: f32,
}

impl ResultPanel {
    pub fn new(run: &Run, receipt: Receipt, verdict: Verdict, ctx: &Context) -> Self {
        Self { widgets: ctx.layouts.widgets(), run: run.clone(), receipt, verdict, age: 0.0 }
    }

    fn stars_stamped(&self) -> u32 {
        self.receipt.settlement.stars.min((self.age / SECONDS_PER_STAR) as u32)
    }

    fn exit(&self, button: Button) -> Option<&Exit> {
        let (w, verdict) = (&self.widgets, &self.verdict);
        let exits = [
            (w.next, &verdict.next),
            (w.retry, &verdict.retry),
            (w.result_map, &verdict.map),
            (*w.result_hub, &verdict.hub),
        ];
        exits.into_iter().find(|&(it, _)| it == button).map(|(_, exit)| exit)
    }

    fn present_verdict(&self, ui: &mut Ui, ctx: &Context) {
        let (w, verdict, is_won) = (&self.widgets, &self.verdict, is_won(&self.run));
        ui.text(w.result_title, &verdict.title);
        ui.text(w.result_cause, &verdict.cause);
        ui.text(w.result_score, &verdict.score);
        ui.optional_text(w.result_best, w.result_best, verdict.best.as_ref());
        let note = verdict.caveat.clone().filter(|_| !self.run.has_diverged());
        ui.optional_text(w.result_note, w.result_note, note.or_else(|| self.note(ctx.strings())));
        ui.picture(w.result_culprit, verdict.culprit.as_ref().map(|it| ctx.assets.art.species(it)));
        ui.show(w.star_row, verdict.has_stars && verdict.culprit.is_none());
        for (star, number) in [w.first_star, w.second_star, w.third_star].into_iter().zip(1..) {
            let since_stamp = self.age - number as f32 * SECONDS_PER_STAR;
            ui.show(star, number <= self.stars_stamped());
            ui.zoom(star, 1.0 + 1.2 * (1.0 - since_stamp / STAMP_SECONDS).clamp(0.0, 1.0));
        }
        let warden = self.run.battle().combat().map(|combat| &combat.kit.warden.id);
        ui.picture(
            w.result_warden,
            ctx.assets.art.warden(warden, if is_won { Stance::Cheer } else { Stance::Down }),
        );
        ui.tint(w.ribbon, if is_won { Color::WHITE } else { MOURNING });
    }

    fn note(&self, strings: &Strings) -> Option<String> {
        let (run, settlement, tuning) =
            (&self.run, &self.receipt.settlement, &self.run.battle().setup().tuning);
        let goal = |count: u32| strings.fill(text::RESULT_STAR_GOAL, [count.into()]);
        Some(match settlement.stars {
            _ if run.has_diverged() => strings.get(text::RESULT_NOTE_DIVERGED),
            _ if !run.is_played_by_hand() => strings.get(text::RESULT_NOTE_WATCHED),
            _ if settlement.god_mode => strings.get(text::RESULT_NOTE_GOD),
            0 if !is_won(run)
                && run.battle().setup().pack.is_none()
                && run.battle().combat().is_some_and(is_outmatched) =>
            {
                strings.get(text::RESULT_NOTE_WEAK)
            }
            0 => return self.verdict.advice.clone(),
            1 => goal(tuning.two_star_arrivals()),
            2 => goal(tuning.three_star_arrivals()),
            _ => return None,
        })
    }

    fn present_pay(&self, ui: &mut Ui, ctx: &Context) {
        let (w, settlement, level) = (&self.widgets, &self.receipt.settlement, ctx.player.level());
        ui.show(w.rewards, pays_gold(&self.run) && !ctx.player.is_in_pack());
        ui.text(w.result_gold, format!("+{}", settlement.gold));
        ui.text(w.result_xp, format!("+{}", settlement.xp));
        ui.text(w.result_level, level_text(ctx.strings(), level.number));
        ui.fill(w.result_xp_gauge, level.progress());
    }

    /// The largest sources, each with its share.
    fn present_damage(&self, ui: &mut Ui, art: &Art) {
        let dealt = self
            .run
            .battle()
            .combat()
            .map(|combat| damage_by_source(combat, art))
            .unwrap_or_default();
        let total: f64 = dealt.iter().map(|(damage, _)| f64::from(*damage)).sum();
        ui.show(self.widgets.damage_row, !dealt.is_empty());
        for (place, cell) in self.widgets.source.into_iter().enumerate() {
            ui.show(*cell, place < dealt.len());
            let Some(&(damage, picture)) = dealt.get(place) else { continue };
            ui.picture(cell.picture, picture);
            ui.text(cell.label, format!("{:.0}%", (100.0 * f64::from(damage) / total).max(1.0)));
        }
    }

    /// The most precious first. What finds no cell is still announced.
    fn present_loot(&self, ui: &mut Ui, assets: &Assets) {
        let mut loot = Vec::from_iter(
            self.receipt.gains.iter().filter(|it| !matches!(it, Gain::Achievement(_))),
        );
        loot.sort_by_key(|gain| match gain {
            Gain::Relic(_) => (0, None),
            Gain::Gift(_) | Gain::Honbaek(_) => (1, None),
            Gain::Gear(gear) => (2, Some(Reverse(gear.rarity))),
            _ => (3, None),
        });
        ui.show(self.widgets.loot_row, !loot.is_empty());
        for (place, cell) in self.widgets.loot.into_iter().enumerate() {
            ui.show(*cell, place < loot.len());
            let Some(gain) = loot.get(place) else { continue };
            Tile::of_gain(assets, gain).show(cell.picture, cell.rim, ui);
            let count = match gain {
                Gain::Item(_, count) | Gain::Gold(count) | Gain::Honbaek(count) => Some(count),
                _ => None,
            };
            ui.optional_text(cell.label, cell.label, count.filter(|&&count| count > 1));
        }
    }

    fn present_buttons(&self, ui: &mut Ui, ctx: &Context) {
        let (w, is_next) = (&self.widgets, self.verdict.is_next_obvious);
        present_hub_button(w.result_hub, ui, ctx);
        ui.text(w.next_name, ctx.strings().get(self.verdict.next_name));
        for (button, label, is_obvious) in
            [(w.next, w.next_name, is_next), (w.retry, w.retry_name, !is_next)]
        {
            let (place, size, style) = match is_obvious {
                true => (w.first_choice, 23.0, ButtonStyle::Own),
                false => (w.second_choice, 18.0, ButtonStyle::Plain),
            };
            ui.move_into(button, place);
            ui.text_size(label, size);
            ui.style(button, self.refusal(button, ctx).map_or(style, |_| ButtonStyle::Disabled));
        }
    }
}

impl Panel for ResultPanel {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        // A guide waits for the stars.
        PanelOptions {
            is_unasked: true,
            is_between_battles: true,
            guide_delay: 1.0,
            ..Default::default()
        }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let before = self.stars_stamped();
        // It begins once the card has been chosen.
        self.age += if ctx.player.card_offer().is_empty() { update.dt } else { 0.0 };
        if self.stars_stamped() > before {
            ctx.audio.play(Sound::Star);
        }
        Transition::Stay
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        self.present_verdict(ui, ctx);
        self.present_pay(ui, ctx);
        self.present_damage(ui, &ctx.assets.art);
        self.present_loot(ui, &ctx.assets);
        self.present_buttons(ui, ctx);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        match (self.exit(button), self.run.replay()) {
            (Some(Ok(to)), _) => return Transition::Go(to.clone()),
            (_, Some(replay)) if button == self.widgets.watch => {
                return Transition::Go(to_replay(replay));
            }
            (_, Some(replay)) if button == self.widgets.export_replay => {
                let name = format!("castle-defense-{}.replay.json", self.verdict.replay_name);
                ctx.export(&name, replay.to_json().as_bytes());
            }
            _ => {}
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, _: &Context) -> Option<String> {
        self.exit(button)?.as_ref().err().cloned()
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(
            if self.verdict.is_next_obvious { self.widgets.next } else { self.widgets.retry }
                .into(),
        )
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Click(if self.verdict.goes_back_by_next {
            self.widgets.next
        } else {
            self.widgets.result_map
        })
    }

    fn guide_anchor(&self, guide: Guide, ui: &UserInterface, _: &Context) -> Option<Rect<f32>> {
        let (w, has_relic) =
            (&self.widgets, self.receipt.gains.iter().any(|it| matches!(it, Gain::Relic(_))));
        match guide {
            _ if !self.run.is_played_by_hand() => None,
            Guide::Relics if has_relic => bounds_in_sight(ui, *w.loot[0]),
            Guide::Harder => bounds_in_sight(ui, w.result_map),
            _ => bounds_in_sight(ui, *w.result_hub).filter(|_| leads_to_hub(guide)),
        }
    }

    fn music(&self, _: &Context) -> Option<Music> {
        Some(if self.age > JINGLE_SECONDS { Music::OfScene } else { Music::Silence })
    }
}

/// Whether the round's defence took four fifths of the warden's attack, or more.
fn is_outmatched(combat: &Combat) -> bool {
    let stat = |stat| combat.stat(Scope::Taps, stat).as_f32();
    stat(Stat::MonsterDefence) >= 0.8 * stat(Stat::Attack)
}

/// The largest first, each with its picture.
fn damage_by_source<'a>(
    Combat { kit, spoils, .. }: &Combat,
    art: &'a Art,
) -> Vec<(Fixed, &'a Sprite)> {
    let weapons = kit.weapons.iter().enumerate();
    let weapons =
        weapons.map(|(index, it)| (Source::Weapon(index), art.of(ContentKey::Weapon(&it.form.id))));
    let sources = [
        (Source::Tap, Picture::IconTap),
        (Source::Card, Picture::IconCards),
        (Source::Relic, Picture::IconRelic),
        (Source::Field, Picture::BurstEruption),
    ]
    .map(|(source, icon)| (source, &art[icon]))
    .into_iter()
    .chain(weapons)
    .chain(kit.soul.iter().map(|soul| (Source::Soul, art.of(ContentKey::Soul(&soul.id)))))
    .chain(kit.summon.iter().map(|species| (Source::Summon, art.species(species))));
    let mut dealt =
        Vec::from_iter(sources.map(|(source, picture)| (spoils.damage_by(source), picture)));
    dealt.retain(|(damage, _)| *damage > Fixed::ZERO);
    dealt.sort_by_key(|(damage, _)| Reverse(*damage));
    dealt
}
