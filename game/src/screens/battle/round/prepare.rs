//! On the stage, before its battle: the loadout, and where the weapons stand.

use super::{
    mode::{ROUND_STYLE, RoundMode, new_round},
    paint::paint_round,
    stage_view::StageView,
};
use crate::{
    context::Context,
    dialogs::{
        prompt::MessageDialog,
        shop::{ShopDialog, ShopKind, give_order},
    },
    navigation::{
        FocusTarget, Hotspot, Painting, Panel, PanelOptions, PointerEvent, Screen, ToHub,
        Transition, Update, back_to_map, leads_to_hub, present_hub_button, viewport_clear_of,
    },
    render::{GOLD, Quad, Viewport},
    screens::battle::{
        paint::{PointerArt, range_ring},
        text,
    },
    scripts::MountScript,
    services::assets::{ContentKey, Guide, Sound, Strings, Troupe, shared_text},
    sessions::BattleSession,
    ui::{
        AlertButton, AnyWidget, Button, Fit, Label, Ui, bounds_in_sight, curses_text, widgets,
        window_of,
    },
};
use castle_rules::{Combat, Order, RoundId, Run, Turret, Vec2};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::UserInterface,
};
use std::any::Any;

widgets! {
    struct PrepareWidgets in "prepare", Fit::Edges {
        prepare_plate: AnyWidget,
        prepare_title: Label,
        prepare_text: Label,
        prepare_buttons: AnyWidget,
        prepare_map: Button,
        prepare_hub: AlertButton,
        open_loadout: AlertButton,
        begin: Button,
    }
}

pub struct PrepareScreen {
    widgets: PrepareWidgets,
    id: RoundId,
    /// It has not begun, so a new one takes its place after each order.
    session: BattleSession,
    orders_seen: u32,
    view: StageView,
    /// The mount whose weapon is being moved.
    lifted: Option<usize>,
}

impl PrepareScreen {
    pub fn new(id: RoundId, run: Run, view: StageView, ctx: &Context) -> Self {
        let (session, orders_seen) =
            (BattleSession::new(run, ROUND_STYLE), ctx.player.orders_given);
        Self { widgets: ctx.layouts.widgets(), id, session, orders_seen, view, lifted: None }
    }

    /// The middle of where each mount's weapon stands. None of them, without a weapon to move.
    fn places(&self) -> Vec<Vec2> {
        let is_armed = self.session.combat().is_some_and(|it| !it.turrets.is_empty());
        self.session
            .battle()
            .layout()
            .mounts
            .iter()
            .filter(|_| is_armed)
            .map(|&it| Turret::above(it))
            .collect()
    }

    fn lifted_place(&self) -> Option<Vec2> {
        self.places().get(self.lifted?).copied()
    }

    fn mount_under(&self, event: &PointerEvent, ctx: &Context) -> Option<usize> {
        MountScript::nearest(&self.places(), ctx.viewport.to_field(event.pixel))
    }

    /// The first choice lifts a weapon, and the second sets it down.
    fn choose_mount(&mut self, mount: usize, ctx: &mut Context) -> Transition {
        let (count, weapons) = (self.places().len(), ctx.player.loadout(self.id).weapons);
        // A mount from a stage with more of them wraps round on this one.
        let stored = |mount| weapons.iter().map(|it| it.mount).find(|it| it % count == mount);
        match self.lifted.take() {
            Some(from) if from != mount => give_order(
                &Order::SwapMounts(stored(from).unwrap_or(from), stored(mount).unwrap_or(mount)),
                ctx,
            ),
            Some(_) => ctx.audio.play(Sound::Step),
            None if stored(mount).is_some() => {
                self.lifted = Some(mount);
                ctx.audio.play(Sound::Click);
            }
            None => ctx.deny(ctx.strings().get(text::PREPARE_HINT)),
        }
        self.follow_orders(ctx)
    }

    fn follow_orders(&mut self, ctx: &mut Context) -> Transition {
        if std::mem::replace(&mut self.orders_seen, ctx.player.orders_given)
            != ctx.player.orders_given
        {
            match new_round(self.id, self.session.battle().layout().clone(), ctx) {
                Ok(run) => {
                    (self.session, self.lifted) = (BattleSession::new(run, ROUND_STYLE), None)
                }
                Err(cause) => return MessageDialog::open(shared_text::CANNOT_OPEN, cause, ctx),
            }
        }
        Transition::Stay
    }

    /// In one line: a plate that changed its height would move the field.
    fn title(&self, strings: &Strings) -> String {
        let lifted = self.session.combat().zip(self.lifted_place()).and_then(|(combat, at)| {
            let place = combat.turrets.iter().position(|turret| turret.at == at)?;
            Some(strings.name(ContentKey::Weapon(&combat.kit.weapons[place].form.id)))
        });
        if let Some(weapon) = lifted {
            return strings.fill(text::PREPARE_MOVING, [weapon.into()]);
        }
        let setup = self.session.battle().setup();
        let harder = setup
            .difficulty
            .follows()
            .map(|_| strings.name(ContentKey::Difficulty(setup.difficulty)));
        let place =
            Vec::from_iter([strings.stage(&setup.stage)].into_iter().chain(harder)).join(" - ");
        strings.fill(text::BANNER_START, [setup.round.to_string().into(), place.into()])
    }

    fn advice(&self, ctx: &Context) -> String {
        let (strings, player) = (ctx.strings(), &ctx.player);
        let twist = self
            .session
            .combat()
            .and_then(|it| it.kit.twist)
            .map(|it| strings.explain(ContentKey::Twist(it)));
        let tips = [
            (player.has_better_gear, text::PREPARE_GEAR),
            (!player.good_buys.is_empty(), text::PREPARE_SPEND),
            (!self.places().is_empty(), text::PREPARE_HINT),
        ];
        let tip = tips.into_iter().find(|(holds, _)| *holds).map(|(_, key)| strings.get(key));
        Vec::from_iter(
            twist.into_iter().chain(curses_text(&ctx.assets, player, self.id)).chain(tip),
        )
        .join("\n")
    }

    /// Above and below the field, or in a low window on each side of it.
    fn arrange(&self, ui: &mut Ui) {
        const EDGE: f32 = 4.0;
        const WIDEST_PLATE: f32 = 560.0;
        const BUTTON_HEIGHT: f32 = 54.0;
        let (w, window) = (&self.widgets, window_of(ui.0, self.widgets.root));
        let (is_low, has_hub) = (Fit::Edges.is_low(window), ui.0[*w.prepare_hub].visibility());
        let room = if is_low { (window.x - window.y) / 2.0 } else { window.x };
        let width = (room - 2.0 * EDGE).clamp(EDGE, WIDEST_PLATE).floor();
        ui.resize_width(w.prepare_plate, width);
        ui.offset(w.prepare_plate, if is_low { EDGE } else { (window.x - width) / 2.0 }, 0.0);

        let (widths, room) = match is_low {
            true => ([if has_hub { 63.0 } else { 126.0 }, 63.0, 126.0, 126.0], 126.0),
            false => ([50.0, 54.0, 119.0, 124.0], window.x),
        };
        let buttons =
            [w.prepare_map, *w.prepare_hub, *w.open_loadout, w.begin].map(|it| it.to_base());
        ui.flow(w.prepare_buttons, buttons.into_iter().zip(widths), BUTTON_HEIGHT, room);
    }

    /// Each weapon's range, and the mounts that are free.
    fn paint_choices(&self, combat: &Combat, quads: &mut Vec<Quad>, ctx: &Context) {
        let (art, lifted) = (&ctx.assets.art, self.lifted_place());
        for (weapon, turret) in combat.kit.weapons.iter().zip(&combat.turrets) {
            let color = match lifted {
                Some(at) if at == turret.at => GOLD,
                Some(_) => continue,
                None => Color::WHITE.with_new_alpha(150),
            };
            quads.extend(range_ring(
                art,
                turret.at,
                combat.range_of(weapon),
                color,
                ctx.viewport.spread,
            ));
        }
        let beckon = if lifted.is_some() { 1.1 + 0.08 * (6.0 * ctx.clock).sin() } else { 1.0 };
        let free =
            self.places().into_iter().filter(|&at| combat.turrets.iter().all(|it| it.at != at));
        quads.extend(
            free.map(|at| {
                MountScript::base(art, ctx.viewport.spread.apply(at), false).scale(beckon)
            }),
        );
    }
}

impl Panel for PrepareScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_between_battles: true, hides_under_dialogs: true, ..Default::default() }
    }

    fn update(&mut self, _: &Update, ctx: &mut Context) -> Transition {
        let transition = self.follow_orders(ctx);
        self.session.crowd.spread = ctx.viewport.spread;
        transition
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        ui.text(w.prepare_title, self.title(ctx.strings()));
        ui.text(w.prepare_text, self.advice(ctx));
        ui.show(w.open_loadout.alert, ctx.player.has_better_gear);
        present_hub_button(w.prepare_hub, ui, ctx);
        self.arrange(ui);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match button {
            _ if button == w.begin => {
                Transition::Swap(RoundMode::begin(self.session.run.clone(), self.view.clone(), ctx))
            }
            _ if button == *w.open_loadout => {
                Transition::open(ShopDialog::new(ShopKind::Loadout, ctx).for_round(Some(self.id)))
            }
            _ if button == *w.prepare_hub => Transition::go(ToHub { next_round: Some(self.id) }),
            _ => back_to_map(ctx),
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.begin.into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.lifted.take().map_or(Transition::Click(self.widgets.prepare_map), |_| Transition::Stay)
    }

    fn hotspots(&self, ctx: &Context) -> Vec<(Hotspot, Rect<f32>)> {
        let hotspot = |(at, number)| {
            (Hotspot { kind: "mount", number }, ctx.viewport.square_round(at, MountScript::REACH))
        };
        self.places().into_iter().zip(1..).map(hotspot).collect()
    }

    fn choose_hotspot(&mut self, hotspot: Hotspot, ctx: &mut Context) -> Transition {
        self.choose_mount(hotspot.number as usize - 1, ctx)
    }

    fn press(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        let mount = self.mount_under(event, ctx).filter(|_| event.is_on_field);
        mount.map_or(Transition::Stay, |mount| self.choose_mount(mount, ctx))
    }

    /// A weapon that is dragged to another mount is set down there.
    fn release(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        match (self.lifted, self.mount_under(event, ctx)) {
            (Some(from), Some(to)) if from != to => self.choose_mount(to, ctx),
            _ => Transition::Stay,
        }
    }

    fn troupe(&self, ctx: &Context) -> Troupe {
        self.session.troupe(&ctx.assets.content)
    }

    fn guide_anchor(&self, guide: Guide, ui: &UserInterface, ctx: &Context) -> Option<Rect<f32>> {
        let w = &self.widgets;
        match guide {
            Guide::Weapons => Some(
                ctx.viewport
                    .square_round(self.session.combat()?.turrets.first()?.at, MountScript::REACH),
            ),
            Guide::Gear if ctx.player.has_better_gear => bounds_in_sight(ui, *w.open_loadout),
            Guide::Harder => bounds_in_sight(ui, w.prepare_map),
            _ => bounds_in_sight(ui, *w.prepare_hub).filter(|_| leads_to_hub(guide)),
        }
    }
}

impl Screen for PrepareScreen {
    fn viewport(&self, ui: &UserInterface, _: f32, _: &Context) -> Viewport {
        viewport_clear_of(
            &[self.widgets.prepare_plate, self.widgets.prepare_buttons],
            self.view.spreads,
            ui,
        )
    }

    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        self.view.paint(&self.session, painting, ctx);
        if let Some(combat) = self.session.combat() {
            self.paint_choices(combat, &mut painting.quads, ctx);
        }
        paint_round(&self.session, PointerArt::Nothing, self.lifted_place(), painting, ctx);
    }

    fn session(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.session)
    }
}
