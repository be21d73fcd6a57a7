//! The shaman's house: its residents, and the ways to the hunt and the Grove.

use crate::{
    context::Context,
    dialogs::shop::{ShopDialog, ShopKind},
    level::{HUB_FILE, ResidentSpot, SceneFault, read_hub},
    navigation::{
        Destination, FocusTarget, Manifest, OpenError, Painting, Panel, PanelOptions, PointerEvent,
        SceneFiles, Screen, ToGrove, ToHub, ToRound, Transition, Update, back_to_map,
        viewport_clear_of, why_unplayable,
    },
    render::{Spread, Viewport, is_within},
    scripts::ResidentScript,
    services::assets::{ContentKey, Guide, Occasion, Picture, ShopTab, Sound, Trade, Troupe},
    ui::{
        AlertButton, AlertIconButton, AnyWidget, Button, Fit, Icon, Label, LabelButton, Ui,
        bounds_in_sight, level_text, widgets, window_of,
    },
};
use castle_rules::{Content, FIELD_SIZE, RoundId, Vec2};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
    scene::graph::Graph,
};

widgets! {
    struct HubWidgets in "hub", Fit::Edges {
        grandmother_plate: ResidentPlate,
        gumiho_plate: ResidentPlate,
        blacksmith_plate: ResidentPlate,
        reaper_plate: ResidentPlate,
        shrine_plate: ResidentPlate,
        speech: AnyWidget,
        speech_text: Label,
        hub_tally: AnyWidget,
        hub_gold: Label,
        hub_level: Label,
        hub_honbaek_row: AnyWidget,
        hub_honbaek: Label,
        hub_buttons: AnyWidget,
        hub_map: Button,
        hub_bag: AlertButton,
        hub_modes: AnyWidget,
        hub_hunt: AlertIconButton,
        hub_grove: AlertIconButton,
        hub_fight: LabelButton,
    }
}

widgets! {
    struct ResidentPlate(Button) {
        /// Holds the picture of a good buy.
        offer: AnyWidget,
        picture: Icon,
    }
}

mod text {
    crate::services::assets::messages! {
        HUB_FIGHT(round),
    }
}

/// How long a remark stays up, and from one to the next.
const SPEECH_SECONDS: f32 = 5.0;
const TURN_SECONDS: f32 = 7.0;
/// In interface pixels.
const NARROWEST_PLATE: f32 = 110.0;
const WIDEST_PLATE: f32 = 117.0;

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<HubWidgets>().messages(text::ALL).scenes([ToHub::default()]);
}

impl Destination for ToHub {
    fn scene(&self, _: &Content) -> SceneFiles {
        SceneFiles::new(HUB_FILE, Some("hub"))
    }

    fn check(&self, graph: &Graph, _: &Content) -> Vec<SceneFault> {
        read_hub(graph, graph.get_root()).err().unwrap_or_default()
    }

    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        let spots = read_hub(graph, graph.get_root())?;
        let next_round = self
            .next_round
            .filter(|&id| ctx.player.is_open(id))
            .unwrap_or_else(|| first_unbeaten(ctx));
        ctx.player.dress_for(next_round);
        ctx.player.mark_seen([ContentKey::Guide(Guide::Hub)]);
        Ok(Box::new(HubScreen {
            widgets: ctx.layouts.widgets(),
            troupe: ResidentScript::troupe(graph),
            speech_age: TURN_SECONDS - 0.6,
            turns: 0,
            is_visiting: false,
            offers: Vec::new(),
            spots,
            next_round,
        }))
    }
}

/// Or else the last round that is open.
fn first_unbeaten(ctx: &Context) -> RoundId {
    let open = || ctx.campaign().plans().map(|plan| plan.id).filter(|&id| ctx.player.is_open(id));
    open()
        .find(|&id| ctx.player.best(id).is_none())
        .or_else(|| open().last())
        .unwrap_or(RoundId::FIRST)
}

struct HubScreen {
    widgets: HubWidgets,
    spots: Vec<ResidentSpot>,
    troupe: Troupe,
    /// Seconds since the latest remark, and how many have been made unasked.
    speech_age: f32,
    turns: usize,
    is_visiting: bool,
    /// The player's good buys, each with its picture.
    offers: Vec<((ShopTab, castle_rules::Order), Option<crate::services::assets::Sprite>)>,
    /// Where the Fight button leads.
    next_round: RoundId,
}

impl HubScreen {
    /// The button with a resident's name.
    fn plate_of(&self, trade: Trade) -> ResidentPlate {
        match trade {
            Trade::Grandmother => self.widgets.grandmother_plate,
            Trade::Gumiho => self.widgets.gumiho_plate,
            Trade::Blacksmith => self.widgets.blacksmith_plate,
            Trade::Reaper => self.widgets.reaper_plate,
            Trade::Shrine => self.widgets.shrine_plate,
        }
    }

    fn present_resident(&self, spot: &ResidentSpot, ui: &mut Ui, ctx: &Context) {
        let (plate, player) = (self.plate_of(spot.trade), &ctx.player);
        let offer = self.offers.iter().find(|((tab, _), _)| spot.trade.tabs().contains(tab));
        let buy = offer.and_then(|(_, picture)| picture.as_ref());
        ui.show(*plate, player.has_resident(spot.trade));
        ui.show(plate.offer, buy.is_some());
        ui.picture(plate.picture, buy);
        let feet = Vec2::new(spot.area.center().x, spot.area.y() + spot.area.h());
        // Three stand side by side, however small the house is drawn.
        let room = 0.335 * FIELD_SIZE / ctx.viewport.units(ui.scale_at(*plate));
        ui.resize_width(*plate, room.clamp(NARROWEST_PLATE, WIDEST_PLATE).floor());
        let below = 0.45 * ui.size(*plate).y * ui.scale_at(*plate);
        ui.centre_on(*plate, ctx.viewport.to_window(feet) + Vector2::new(0.0, below));
    }

    /// Over the head of whoever spoke last.
    fn present_speech(&self, ui: &mut Ui, ctx: &Context) {
        let (w, latest) = (&self.widgets, ctx.player.gossip.latest.as_ref());
        let speech =
            latest.filter(|_| self.speech_age < SPEECH_SECONDS).and_then(|(trade, key)| {
                Some((
                    self.spots.iter().find(|it| it.trade == *trade)?.area,
                    ctx.strings().label(key),
                ))
            });
        let (area, words) = speech.unzip();
        ui.optional_text(w.speech, w.speech_text, words);
        if let Some(area) = area {
            let head =
                ctx.viewport.to_window(Vec2::new(area.center().x, area.y() + 0.06 * area.h()));
            ui.centre_on(
                w.speech,
                head - Vector2::new(0.0, 0.5 * ui.size(w.speech).y * ui.scale_at(w.speech)),
            );
        }
    }

    fn present_modes(&self, ui: &mut Ui, ctx: &Context) {
        let (w, player, art) = (&self.widgets, &ctx.player, &ctx.assets.art);
        let (has_hunt, has_grove) = (player.has_tab(ShopTab::Grounds), player.unlocks().grove);
        let is_hunt_new = !player.has_seen(ContentKey::ShopTab(ShopTab::Grounds));
        ui.show(w.hub_modes, has_hunt || has_grove);
        ui.show(*w.hub_hunt, has_hunt);
        ui.show(w.hub_hunt.alert, is_hunt_new || player.saves.hunt().is_some());
        ui.picture(w.hub_hunt.picture, &art[Picture::EmblemHunt]);
        ui.show(*w.hub_grove, has_grove);
        ui.show(w.hub_grove.alert, player.profile().grove().is_none());
        ui.picture(w.hub_grove.picture, &art[Picture::EmblemGrove]);
    }

    fn visit(&mut self, spot: ResidentSpot, ctx: &mut Context) -> Transition {
        self.is_visiting = true;
        let (key, player) = (ContentKey::Resident(spot.trade), &mut ctx.player);
        let occasion = if player.has_seen(key) { Occasion::Any } else { Occasion::FirstVisit };
        player.talk_to(&ctx.assets.story, spot.trade, occasion);
        player.mark_seen([key]);
        ctx.audio.play(Sound::Greet);
        let shop =
            ShopDialog::new(ShopKind::Resident(spot.trade), ctx).for_round(Some(self.next_round));
        Transition::open(shop.with_portrait(spot.portrait))
    }
}

fn open_grounds(ctx: &mut Context) -> Transition {
    ctx.player.mark_seen([ContentKey::Guide(Guide::Hunt), ContentKey::ShopTab(ShopTab::Grounds)]);
    let ground = ctx.player.next_ground() as usize - 1;
    Transition::open(ShopDialog::new(ShopKind::Hunt, ctx).at(ShopTab::Grounds, Some(ground)))
}

impl Panel for HubScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_between_battles: true, hides_under_dialogs: true, ..Default::default() }
    }

    /// Those whom the player has met take turns to speak.
    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        if !self.offers.iter().map(|(buy, _)| buy).eq(&ctx.player.good_buys) {
            let pictured = |buy: &(_, _)| (buy.clone(), ShopDialog::picture_of(buy, ctx).cloned());
            self.offers = ctx.player.good_buys.iter().map(pictured).collect();
        }
        self.speech_age += if update.is_in_front { update.dt } else { 0.0 };
        if self.speech_age >= TURN_SECONDS {
            let has_met = |&it: &Trade| {
                ctx.player.has_resident(it) && ctx.player.has_seen(ContentKey::Resident(it))
            };
            let known = Vec::from_iter(self.spots.iter().map(|it| it.trade).filter(has_met));
            if let Some(place) = self.turns.checked_rem(known.len()) {
                ctx.player.talk_to(&ctx.assets.story, known[place], Occasion::Any);
                (self.speech_age, self.turns) = (0.0, self.turns + 1);
            }
        }
        Transition::Stay
    }

    /// A narrow shop has no room for what its keeper said, so it is shown now.
    fn uncover(&mut self, _: &mut Context) {
        self.speech_age = if std::mem::take(&mut self.is_visiting) { 0.0 } else { self.speech_age };
    }

    fn troupe(&self, _: &Context) -> Troupe {
        self.troupe.clone()
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, player) = (&self.widgets, ctx.strings(), &ctx.player);
        for spot in &self.spots {
            self.present_resident(spot, ui, ctx);
        }
        self.present_modes(ui, ctx);
        self.present_speech(ui, ctx);
        ui.text(w.hub_gold, player.profile().gold());
        ui.text(w.hub_level, level_text(strings, player.level().number));
        let honbaek = player.unlocks().shrine.then(|| player.outfit().honbaek(&ctx.assets.content));
        ui.optional_text(w.hub_honbaek_row, w.hub_honbaek, honbaek);
        ui.show(*w.hub_bag, player.has_tab(ShopTab::Bag));
        ui.show(w.hub_bag.alert, player.has_better_gear);
        ui.text(
            w.hub_fight.label,
            strings.fill(text::HUB_FIGHT, [self.next_round.to_string().into()]),
        );
        ui.enable(*w.hub_fight, self.refusal(*w.hub_fight, ctx).is_none());
        let window = window_of(ui.0, w.root);
        let (widths, room) = match Fit::Edges.is_low(window) {
            true => ([65.0, 65.0, 130.0], 130.0),
            false => ([52.0, 54.0, 130.0], window.x),
        };
        let buttons = [w.hub_map, *w.hub_bag, *w.hub_fight].map(|it| it.to_base());
        ui.flow(w.hub_buttons, buttons.into_iter().zip(widths), 54.0, room);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match self.spots.iter().find(|spot| *self.plate_of(spot.trade) == button) {
            Some(spot) => self.visit(spot.clone(), ctx),
            _ if button == w.hub_map => back_to_map(ctx),
            _ if button == *w.hub_bag => Transition::open(ShopDialog::new(ShopKind::Bag, ctx)),
            _ if button == *w.hub_hunt => open_grounds(ctx),
            _ if button == *w.hub_grove => Transition::go(ToGrove::default()),
            _ if button == *w.hub_fight => Transition::go(ToRound::Prepare(self.next_round)),
            _ => Transition::Stay,
        }
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        (button == *self.widgets.hub_fight).then(|| why_unplayable(self.next_round, ctx))?
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some((*self.widgets.hub_fight).into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Click(self.widgets.hub_map)
    }

    fn press(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        let at = ctx.viewport.to_field(event.pixel);
        let mut touched =
            self.spots.iter().filter(|it| event.is_on_field && is_within(at, it.area, 0.0));
        touched
            .find(|it| ctx.player.has_resident(it.trade))
            .cloned()
            .map_or(Transition::Stay, |spot| self.visit(spot, ctx))
    }

    fn guide_anchor(&self, guide: Guide, ui: &UserInterface, ctx: &Context) -> Option<Rect<f32>> {
        let w = &self.widgets;
        let button = match guide {
            Guide::Passives | Guide::Consumables => *w.gumiho_plate,
            Guide::Shrine => *w.shrine_plate,
            Guide::Curses => *w.reaper_plate,
            Guide::Gear if ctx.player.has_better_gear => *w.hub_bag,
            Guide::Hunt => *w.hub_hunt,
            Guide::Grove => *w.hub_grove,
            _ => return None,
        };
        bounds_in_sight(ui, button)
    }
}

impl Screen for HubScreen {
    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        painting.scene(&[]);
        ResidentScript::animate_all(painting.graph, ctx, &mut painting.quads);
    }

    /// In a low window the modes may cover a corner of the roof.
    fn viewport(&self, ui: &UserInterface, _: f32, _: &Context) -> Viewport {
        let w = &self.widgets;
        let count = if Fit::Edges.is_low(window_of(ui, w.root)) { 2 } else { 3 };
        viewport_clear_of(&[w.hub_tally, w.hub_buttons, w.hub_modes][..count], Spread::FIXED, ui)
    }
}
