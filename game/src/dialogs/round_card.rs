//! What a round holds, and the choice of difficulty.

use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, ToRound, Transition, why_unplayable},
    render::tenths,
    services::assets::{ContentKey, shared_text},
    ui::{AnyWidget, Button, Icon, Label, Ui, clock_text, curses_text, widgets},
};
use castle_rules::{Difficulty, Fixed, RoundId, content::Stat};

widgets! {
    struct RoundCardWidgets in "round-card", Fit::Panel {
        card_title: Label,
        card_first_star: AnyWidget,
        card_second_star: AnyWidget,
        card_third_star: AnyWidget,
        card_best: Label,
        card_monsters: Label,
        card_limit: Label,
        card_champion: Label,
        first_foe: Icon,
        second_foe: Icon,
        third_foe: Icon,
        fourth_foe: Icon,
        champion_foe: Icon,
        fight: Button,
        card_close: Button,
        normal_tab: Button,
        classic_tab: Button,
        harder_tabs: AnyWidget,
        heroic_tab: Button,
        nightmare_tab: Button,
        card_rules: Label,
        card_twist: Label,
    }
}

mod text {
    crate::services::assets::messages! {
        CARD_TITLE(round),
        CARD_MONSTERS(count, hp),
        CARD_LIMIT(time),
        CARD_CHAMPION(name, hp),
        CARD_MONSTERS_HP(count, hp),
        CARD_CHAMPION_HP(name, hp),
        CARD_DEFENCE(defence, attack),
        CARD_UNPLAYED,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<RoundCardWidgets>().messages(text::ALL);
}

pub struct RoundCardDialog {
    widgets: RoundCardWidgets,
    id: RoundId,
}

impl RoundCardDialog {
    pub fn open(id: RoundId, ctx: &Context) -> Transition {
        Transition::open(Self { widgets: ctx.layouts.widgets(), id })
    }

    fn tabs(&self) -> [(Difficulty, Button); 4] {
        let w = &self.widgets;
        [
            (Difficulty::Normal, w.normal_tab),
            (Difficulty::Classic, w.classic_tab),
            (Difficulty::Heroic, w.heroic_tab),
            (Difficulty::Nightmare, w.nightmare_tab),
        ]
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
        ui.text(w.card_best, record.unwrap_or_else(|| strings.get(text::CARD_UNPLAYED)));
    }

    fn present_monsters(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, art, content) =
            (&self.widgets, ctx.strings(), &ctx.assets.art, &ctx.assets.content);
        let Some(plan) = ctx.campaign().plan(self.id) else { return };
        let mix = &plan.round.species;
        let mut kinds =
            mix.iter().enumerate().filter(|(index, kind)| !mix[..*index].contains(kind));
        for foe in [w.first_foe, w.second_foe, w.third_foe, w.fourth_foe] {
            ui.picture(foe, kinds.next().map(|(_, kind)| art.species(kind)));
        }
        ui.picture(w.champion_foe, plan.champion.map(|(kind, ..)| art.species(kind)));

        let (difficulty, loadout) = (ctx.player.difficulty, ctx.player.loadout(RoundId::FIRST));
        let is_classic = difficulty == Difficulty::Classic;
        let boons =
            loadout.boons(content, difficulty).ok().filter(|_| !is_classic).unwrap_or_default();
        let toughened = |hp: u32| (Fixed::from(hp) * Stat::MonsterHp.under(&boons)).ceil();
        let defence = Stat::MonsterDefence.raise(Fixed::new(plan.defence.get()), &boons);
        let defence = (defence > Fixed::ZERO).then(|| {
            let both = [defence, loadout.attack(content)].map(|it| tenths(it).to_string().into());
            strings.fill(text::CARD_DEFENCE, both)
        });
        let twist = plan.round.twist.map(|twist| strings.name(ContentKey::Twist(twist)));
        let curses = curses_text(&ctx.assets, &ctx.player, self.id);
        let extras = Vec::from_iter(defence.into_iter().chain(twist).chain(curses)).join("\n");
        ui.optional_text(
            w.card_twist,
            w.card_twist,
            (!is_classic && !extras.is_empty()).then_some(extras),
        );

        // On Classic, HP are taps.
        let (of_monsters, of_champion) = match is_classic {
            true => (text::CARD_MONSTERS, text::CARD_CHAMPION),
            false => (text::CARD_MONSTERS_HP, text::CARD_CHAMPION_HP),
        };
        ui.text(
            w.card_monsters,
            strings.fill(of_monsters, [plan.monsters.into(), toughened(plan.monster_hp).into()]),
        );
        ui.text(w.card_limit, strings.fill(text::CARD_LIMIT, [clock_text(plan.time_limit).into()]));
        let champion = plan.champion.map(|(kind, _, hp)| {
            strings.fill(of_champion, [strings.species(kind).into(), toughened(hp).into()])
        });
        ui.optional_text(w.card_champion, w.card_champion, champion);
    }
}

impl Panel for RoundCardDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings) = (&self.widgets, ctx.strings());
        ui.text(w.card_title, strings.fill(text::CARD_TITLE, [self.id.to_string().into()]));
        self.present_record(ui, ctx);
        self.present_monsters(ui, ctx);
        ui.show(w.harder_tabs, ctx.player.unlocks().harder);
        for (difficulty, tab) in self.tabs() {
            ui.choose(tab, difficulty == ctx.player.difficulty);
        }
        ui.text(w.card_rules, strings.about(ContentKey::Difficulty(ctx.player.difficulty)));
        ui.enable(w.fight, self.refusal(w.fight, ctx).is_none());
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        match self.tabs().into_iter().find(|&(_, tab)| tab == button) {
            Some((difficulty, _)) => {
                ctx.player.choose_difficulty(difficulty);
                Transition::Stay
            }
            None if button == self.widgets.fight => Transition::go(ToRound::Prepare(self.id)),
            None if button == self.widgets.card_close => Transition::Close,
            None => Transition::Stay,
        }
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        (button == self.widgets.fight).then(|| why_unplayable(self.id, ctx))?
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.fight.into())
    }
}
