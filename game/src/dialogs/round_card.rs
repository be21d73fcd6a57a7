//! What a round holds, what answers that, and the choice of difficulty.

use super::shop::{ShopDialog, ShopKind};
use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, ToRound, Transition, why_unplayable},
    render::tenths,
    services::assets::{ContentKey, shared_text},
    ui::{AnyWidget, Button, Icon, Label, Ui, clock_text, curses_text, in_lines, widgets},
};
use castle_rules::{
    Content, Difficulty, Fixed, Loadout, Rank, RoundId,
    content::{Roster, Species, Stat},
};
use fyrox::core::color::Color;
use std::{cmp::Reverse, collections::BTreeSet};

const FOES: usize = 7;
const WEAPONS: usize = 3;
const CARDS: usize = 2;
const NOT_OWNED: Color = Color::opaque(150, 140, 145);

widgets! {
    struct RoundCardWidgets in "round-card", Fit::Panel {
        card_title: Label,
        card_first_star: AnyWidget,
        card_second_star: AnyWidget,
        card_third_star: AnyWidget,
        card_best: Label,
        card_monsters: Label,
        card_foe: Label,
        fight: Button,
        card_close: Button,
        card_loadout: Button,
        easy_tab: Button,
        normal_tab: Button,
        classic_tab: Button,
        easier_tabs: AnyWidget,
        harder_tabs: AnyWidget,
        heroic_tab: Button,
        nightmare_tab: Button,
        card_rules: Label,
        foe: [FoeButton; FOES],
        card_answers: AnyWidget,
        card_answers_name: Label,
        answer: [AnswerCell; WEAPONS + CARDS],
    }
}

widgets! {
    struct FoeButton(Button) {
        picture: Icon,
        kind: Icon,
        /// That the player has not met it.
        alert: AnyWidget,
    }
}

widgets! {
    struct AnswerCell(AnyWidget) {
        picture: Icon,
        /// That it is in the loadout.
        tick: AnyWidget,
    }
}

mod text {
    crate::services::assets::messages! {
        CARD_TITLE(round),
        CARD_MONSTERS(count, hp),
        CARD_LIMIT(time),
        CARD_CHAMPION(name, hp),
        CARD_MONSTERS_HP(count, hp),
        CARD_DEFENCE(defence, attack),
        CARD_FOE(name, count),
        CARD_FOE_OF_KIND(name, count, kind),
        CARD_TOUGHNESS(times),
        CARD_UNPLAYED,
        CARD_ANSWERS,
        CARD_LENT,
        CARD_PACK_LENDS,
        CARD_PACK_OWN,
        CARD_GIVES(gifts),
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<RoundCardWidgets>().messages(text::ALL);
}

pub struct RoundCardDialog {
    widgets: RoundCardWidgets,
    id: RoundId,
    /// The place in the row of the species that is described.
    chosen: usize,
}

fn is_new(species: &Species, ctx: &Context) -> bool {
    species.rank == Rank::Normal && !ctx.player.has_seen(ContentKey::Newcomer(&species.id))
}

/// Its weapons, its soul, and each of its cards once.
fn brought<'a>(loadout: &'a Loadout, content: &'a Content) -> impl Iterator<Item = ContentKey<'a>> {
    let forms = loadout
        .weapons
        .iter()
        .filter_map(|it| Some(content.arsenal().weapon(&it.id)?.form(it.evolved)));
    (forms.map(|it| ContentKey::Weapon(&it.id)))
        .chain(loadout.soul.iter().map(|it| ContentKey::Soul(&it.id)))
        .chain(BTreeSet::from_iter(&loadout.deck).into_iter().map(ContentKey::Card))
}

impl RoundCardDialog {
    pub fn open(id: RoundId, ctx: &mut Context) -> Transition {
        ctx.player.dress_for(id);
        Transition::open(Self { widgets: ctx.layouts.widgets(), id, chosen: 0 })
    }

    fn tabs(&self) -> [(Difficulty, Button); 5] {
        let w = &self.widgets;
        [
            (Difficulty::Easy, w.easy_tab),
            (Difficulty::Normal, w.normal_tab),
            (Difficulty::Classic, w.classic_tab),
            (Difficulty::Heroic, w.heroic_tab),
            (Difficulty::Nightmare, w.nightmare_tab),
        ]
    }

    /// The champion first, and then by how late in the bestiary they come, so that a newcomer leads.
    fn roster<'a>(&self, ctx: &'a Context) -> Vec<(&'a Species, u32)> {
        let content = &ctx.assets.content;
        let mut roster = content.roster(self.id, ctx.player.difficulty);
        roster.sort_by_key(|(it, _)| {
            (it.rank == Rank::Normal, Reverse(content.species().position(|id| *id == it.id)))
        });
        roster
    }

    fn present_record(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, best) = (&self.widgets, ctx.strings(), ctx.player.best(self.id));
        for (star, number) in
            [w.card_first_star, w.card_second_star, w.card_third_star].into_iter().zip(1..)
        {
            ui.show(star, best.is_some_and(|best| best.stars.get() >= number));
        }
        let record =
            best.map(|best| strings.fill(shared_text::BEST_SCORE, [best.score.get().into()]));
        let gifts = ctx.player.gifts_to_win(self.id);
        let names = Vec::from_iter(gifts.iter().map(|it| strings.name(ContentKey::of_gift(it))));
        let prize =
            (!names.is_empty()).then(|| strings.fill(text::CARD_GIVES, [names.join(", ").into()]));
        ui.text(w.card_best, record.or(prize).unwrap_or_else(|| strings.get(text::CARD_UNPLAYED)));
    }

    fn present_foes(&self, roster: &Roster, ui: &mut Ui, ctx: &Context) {
        let (strings, art) = (ctx.strings(), &ctx.assets.art);
        let has_traits = ctx.player.difficulty != Difficulty::Classic;
        let chosen = if self.chosen < roster.len() { self.chosen } else { 0 };
        for (place, button) in self.widgets.foe.into_iter().enumerate() {
            ui.show(*button, place < roster.len());
            let Some(&(species, _)) = roster.get(place) else { continue };
            ui.choose(*button, place == chosen);
            ui.picture(button.picture, art.species(&species.id));
            ui.picture(
                button.kind,
                species.kind.filter(|_| has_traits).map(|it| art.of(ContentKey::Kind(it))),
            );
            ui.show(button.alert, has_traits && is_new(species, ctx));
        }
        let Some(&(species, count)) = roster.get(chosen) else { return };
        let name = strings.species(&species.id);
        let heading = match species.kind.filter(|_| has_traits) {
            Some(kind) => {
                let kind = strings.name(ContentKey::Kind(kind));
                strings.fill(text::CARD_FOE_OF_KIND, [name.into(), count.into(), kind.into()])
            }
            None => strings.fill(text::CARD_FOE, [name.into(), count.into()]),
        };
        let mut lines = vec![heading];
        if has_traits {
            lines.push(strings.about(ContentKey::of_species(species)[0]));
            let toughness = species.toughness.map(|it| it.get()).filter(|&it| it > 1.0);
            lines.extend(
                toughness.map(|it| strings.fill(text::CARD_TOUGHNESS, [it.to_string().into()])),
            );
        }
        ui.text(self.widgets.card_foe, lines.join("\n"));
    }

    /// The weapons and cards that suit the round best, as far as the player has those systems.
    fn present_answers(&self, roster: &Roster, ui: &mut Ui, ctx: &Context) {
        let (content, outfit, unlocks) =
            (&ctx.assets.content, ctx.player.outfit(), ctx.player.unlocks());
        let loadout = ctx.player.loadout(self.id);
        let weapons = content
            .weapons_for(roster)
            .into_iter()
            .filter(|it| unlocks.weapon_slots > 0 && outfit.knows_weapon(content, it))
            .map(|it| {
                let (owned, is_taken) = (
                    outfit.weapon(content, it.id()),
                    loadout.weapons.iter().any(|own| own.id == *it.id()),
                );
                (
                    ContentKey::Weapon(&it.form(owned.as_ref().is_some_and(|it| it.evolved)).id),
                    owned.is_some(),
                    is_taken,
                )
            });
        let cards = content
            .cards_for(roster)
            .into_iter()
            .filter(|it| unlocks.cards && outfit.knows_card(content, it));
        let cards = cards.map(|it| {
            (ContentKey::Card(&it.id), outfit.has_card(content, it), loadout.deck.contains(&it.id))
        });
        let mut answers = Vec::from_iter(weapons.take(WEAPONS).chain(cards.take(CARDS)));
        if ctx.player.is_in_pack() {
            answers = brought(&loadout, content).map(|key| (key, true, false)).collect();
        }
        let name = if ctx.player.is_in_pack() { text::CARD_LENT } else { text::CARD_ANSWERS };
        ui.text(self.widgets.card_answers_name, ctx.strings().get(name));
        let has_loadout = ctx.player.difficulty != Difficulty::Classic && unlocks.weapon_slots > 0;
        ui.show(
            self.widgets.card_answers,
            !answers.is_empty() && (has_loadout || ctx.player.is_in_pack()),
        );
        ui.show(self.widgets.card_loadout, has_loadout);
        for (place, cell) in self.widgets.answer.into_iter().enumerate() {
            ui.show(*cell, place < answers.len());
            let Some(&(key, is_owned, is_taken)) = answers.get(place) else { continue };
            ui.picture(cell.picture, ctx.assets.art.of(key));
            ui.tint(cell.picture, if is_owned { Color::WHITE } else { NOT_OWNED });
            ui.show(cell.tick, is_taken);
        }
    }

    fn facts(&self, ctx: &Context) -> Option<String> {
        let (strings, content, plan) =
            (ctx.strings(), &ctx.assets.content, ctx.campaign().plan(self.id)?);
        let limit = strings.fill(text::CARD_LIMIT, [clock_text(plan.time_limit).into()]);
        if ctx.player.difficulty == Difficulty::Classic {
            // HP are taps.
            let monsters =
                strings.fill(text::CARD_MONSTERS, [plan.monsters.into(), plan.monster_hp.into()]);
            let champion = plan.champion.map(|(id, _, hp)| {
                strings.fill(text::CARD_CHAMPION, [strings.species(id).into(), hp.into()])
            });
            return Some(
                Vec::from_iter([monsters].into_iter().chain(champion).chain([limit])).join("\n"),
            );
        }
        let loadout =
            ctx.player.loadout(if ctx.player.is_in_pack() { self.id } else { RoundId::FIRST });
        let boons = loadout.boons(content, ctx.player.difficulty).unwrap_or_default();
        let hp = (Fixed::from(plan.monster_hp) * Stat::MonsterHp.under(&boons)).ceil();
        let mut facts =
            vec![strings.fill(text::CARD_MONSTERS_HP, [plan.monsters.into(), hp.into()]), limit];
        let defence = Stat::MonsterDefence.raise(Fixed::new(plan.defence.get()), &boons);
        facts.extend((defence > Fixed::ZERO).then(|| {
            let both = [defence, loadout.attack(content)].map(|it| tenths(it).to_string().into());
            strings.fill(text::CARD_DEFENCE, both)
        }));
        facts.extend(plan.round.twist.map(|twist| strings.name(ContentKey::Twist(twist))));
        let curses =
            curses_text(&ctx.assets, &ctx.player, self.id).filter(|_| !ctx.player.is_in_pack());
        Some(Vec::from_iter([in_lines(facts)].into_iter().chain(curses)).join("\n"))
    }
}

impl Panel for RoundCardDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, roster) = (&self.widgets, ctx.strings(), self.roster(ctx));
        ui.text(w.card_title, strings.fill(text::CARD_TITLE, [self.id.to_string().into()]));
        self.present_record(ui, ctx);
        self.present_foes(&roster, ui, ctx);
        self.present_answers(&roster, ui, ctx);
        ui.text(w.card_monsters, self.facts(ctx).unwrap_or_default());
        ui.show(w.harder_tabs, ctx.player.unlocks().harder);
        for (difficulty, tab) in self.tabs() {
            ui.show(tab, ctx.assets.content.offers(difficulty));
            ui.choose(tab, difficulty == ctx.player.difficulty);
        }
        ui.show(w.easier_tabs, !ctx.player.is_in_pack());
        let hint = ctx.campaign().plan(self.id).and_then(|it| it.round.hint.as_ref());
        let rules = match (hint, ctx.assets.content.lent_loadout(self.id)) {
            (Some(hint), _) => ctx.assets.locale().words(hint),
            (None, Some(_)) => strings.get(text::CARD_PACK_LENDS),
            _ if ctx.player.is_in_pack() => strings.get(text::CARD_PACK_OWN),
            _ => strings.about(ContentKey::Difficulty(ctx.player.difficulty)),
        };
        ui.text(w.card_rules, rules);
        ui.enable(w.fight, self.refusal(w.fight, ctx).is_none());
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        if let Some((difficulty, _)) = self.tabs().into_iter().find(|&(_, tab)| tab == button) {
            ctx.player.choose_difficulty(difficulty);
        } else if let Some(place) = w.foe.iter().position(|it| **it == button) {
            self.chosen = place;
        } else if button == w.fight {
            return Transition::go(ToRound::Prepare(self.id));
        } else if button == w.card_loadout {
            return Transition::open(
                ShopDialog::new(ShopKind::Loadout, ctx).for_round(Some(self.id)),
            );
        } else if button == w.card_close {
            return Transition::Close;
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        (button == self.widgets.fight).then(|| why_unplayable(self.id, ctx))?
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.fight.into())
    }
}
