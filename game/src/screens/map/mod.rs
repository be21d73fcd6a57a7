//! A stage's map, with a marker for each round.

use crate::{
    context::Context,
    dialogs::{round_card::RoundCardDialog, settings::SettingsDialog},
    level::{
        MapMarker, SceneFault, TITLE_FILE, map_file, map_markers, paint_actors, paint_clearings,
        paint_marker_faces, paint_marker_trail, paint_scenery, read_map,
    },
    navigation::{
        ButtonRole, Destination, FocusTarget, Hotspot, Manifest, OpenError, Painting, Panel,
        PanelOptions, PointerEvent, SceneFiles, Screen, ToHub, ToMap, ToTitle, Transition,
        leads_to_hub, present_hub_button, why_locked,
    },
    render::{GOLD, INK, PAPER, Quad},
    scripts::RoundStatus,
    services::assets::{ContentKey, Guide, Picture, Sound},
    ui::{
        AlertButton, AnyWidget, Button, Label, Ui, bounds_in_sight, ems, level_text, shortened,
        widgets,
    },
};
use castle_rules::{Content, RoundId, Vec2};
use fyrox::{core::math::Rect, gui::UserInterface, scene::graph::Graph};

widgets! {
    struct MapWidgets in "round-select", Fit::Edges {
        map_header: AnyWidget,
        previous_stage: Button,
        next_stage: Button,
        stage_number: Label,
        stage_name: Label,
        map_home: Button,
        map_settings: Button,
        map_tally: AnyWidget,
        map_stars: Label,
        map_gold_row: AnyWidget,
        map_level_row: AnyWidget,
        map_gold: Label,
        map_level: Label,
        map_hub: AlertButton,
    }
}

mod text {
    crate::services::assets::messages! {
        MAP_STAGE(number, difficulty),
        WHY_FIRST_STAGE,
        WHY_LAST_STAGE,
    }
}

pub fn declare(manifest: &mut Manifest) {
    let stages = 1..=manifest.content.campaign().stages.len() as u32;
    manifest.widgets::<MapWidgets>().messages(text::ALL).scenes(stages.map(ToMap));
}

impl Destination for ToMap {
    fn scene(&self, content: &Content) -> SceneFiles {
        let stage = content.campaign().stage(self.0);
        SceneFiles::new(stage.map_or(TITLE_FILE.into(), |it| map_file(&it.id)), None)
    }

    fn check(&self, graph: &Graph, content: &Content) -> Vec<SceneFault> {
        read_map(graph, graph.get_root(), content.campaign().rounds_in(self.0))
            .err()
            .unwrap_or_default()
    }

    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        ctx.player.recent.stage = self.0;
        Ok(Box::new(MapScreen {
            widgets: ctx.layouts.widgets(),
            stage: self.0,
            markers: map_markers(graph),
        }))
    }
}

struct MapScreen {
    widgets: MapWidgets,
    stage: u32,
    markers: Vec<MapMarker>,
}

impl MapScreen {
    /// Beside each round, the first of what it gives and the player has not.
    fn paint_gifts(&self, markers: &[MapMarker], ctx: &Context, quads: &mut Vec<Quad>) {
        let art = &ctx.assets.art;
        for marker in markers {
            let gifts = ctx.player.gifts_to_win(RoundId::new(self.stage, marker.round));
            let Some(sprite) = gifts.first().map(|gift| art.of(ContentKey::of_gift(gift))) else {
                continue;
            };
            let is_next = self.status(marker.round, ctx) == RoundStatus::Open;
            let bob = if is_next { 5.0 * (3.0 * ctx.clock).sin() } else { 0.0 };
            let (at, side) = (marker.centre + Vec2::new(marker.radius + 18.0, -34.0 + bob), 84.0);
            let disc = Quad::new(&art[Picture::FxDisc], at).sized(side, side);
            quads.extend([
                disc.clone().color(INK),
                disc.scale(0.9).color(if is_next { GOLD } else { PAPER }),
            ]);
            quads.push(Quad::new(sprite, at).scale(0.82 * side / sprite.size.x.max(sprite.size.y)));
        }
    }

    fn status(&self, round: u32, ctx: &Context) -> RoundStatus {
        RoundStatus::of(RoundId::new(self.stage, round), &ctx.player)
    }
}

fn hotspot(round: u32) -> Hotspot {
    Hotspot { kind: "round", number: round }
}

impl Panel for MapScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_between_battles: true, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, strings, player) = (&self.widgets, ctx.strings(), &ctx.player);
        let Some(stage) = ctx.campaign().stage(self.stage) else { return };
        let (difficulty, (stars, total)) =
            (strings.name(ContentKey::Difficulty(player.difficulty)), player.stars());
        let heading = match &ctx.assets.pack {
            Some(open) => shortened(ctx.assets.locale().words(&open.pack.file.name), 15.0),
            None => strings.fill(text::MAP_STAGE, [self.stage.into(), difficulty.into()]),
        };
        ui.text(w.stage_number, heading);
        ui.show(w.map_gold_row, !player.is_in_pack());
        ui.show(w.map_level_row, !player.is_in_pack());
        let name = strings.stage(&stage.id);
        ui.text_size(w.stage_name, if ems(&name) > 10.0 { 15.0 } else { 23.0 });
        ui.text(w.stage_name, shortened(name, 15.0));
        ui.text(w.map_stars, format!("{stars}/{total}"));
        ui.text(w.map_gold, player.profile().gold());
        ui.text(w.map_level, level_text(strings, player.level().number));
        present_hub_button(w.map_hub, ui, ctx);
        for arrow in [w.previous_stage, w.next_stage] {
            ui.enable(arrow, self.refusal(arrow, ctx).is_none());
        }
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match button {
            _ if button == w.previous_stage => Transition::go(ToMap(self.stage - 1)),
            _ if button == w.next_stage => Transition::go(ToMap(self.stage + 1)),
            _ if button == w.map_home => Transition::go(ToTitle),
            _ if button == w.map_settings => SettingsDialog::open(None, ctx),
            _ if button == *w.map_hub => Transition::go(ToHub::default()),
            _ => Transition::Stay,
        }
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let is_last = ctx.campaign().stage(self.stage + 1).is_none();
        Some(ctx.strings().get(match button {
            _ if button == self.widgets.previous_stage && self.stage == 1 => text::WHY_FIRST_STAGE,
            _ if button == self.widgets.next_stage && is_last => text::WHY_LAST_STAGE,
            _ => return None,
        }))
    }

    fn role_of(&self, button: Button, _: &Context) -> ButtonRole {
        let is_arrow = [self.widgets.previous_stage, self.widgets.next_stage].contains(&button);
        if is_arrow { ButtonRole::Repeating } else { ButtonRole::Single }
    }

    fn first_focus(&self, ctx: &Context) -> Option<FocusTarget> {
        let mut rounds = self.markers.iter().map(|marker| marker.round);
        let open = rounds.find(|&round| self.status(round, ctx) == RoundStatus::Open);
        Some(FocusTarget::Hotspot(hotspot(open.unwrap_or(1))))
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Click(self.widgets.map_home)
    }

    fn hotspots(&self, ctx: &Context) -> Vec<(Hotspot, Rect<f32>)> {
        self.markers
            .iter()
            .map(|it| (hotspot(it.round), ctx.viewport.square_round(it.centre, it.radius)))
            .collect()
    }

    fn choose_hotspot(&mut self, hotspot: Hotspot, ctx: &mut Context) -> Transition {
        let id = RoundId::new(self.stage, hotspot.number);
        if let Some(reason) = why_locked(id, ctx) {
            ctx.deny(reason);
            return Transition::Stay;
        }
        ctx.audio.play(Sound::Click);
        RoundCardDialog::open(id, ctx)
    }

    fn press(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        let at = ctx.viewport.to_field(event.pixel);
        // However small a low window draws a marker, a finger can hit it.
        let least_reach = 0.065 * ctx.viewport.visible().size.min();
        let distance = |it: &&MapMarker| it.centre.distance(at);
        let nearest = self.markers.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        match nearest.filter(|it| event.is_on_field && distance(it) <= it.radius.max(least_reach)) {
            Some(marker) => self.choose_hotspot(hotspot(marker.round), ctx),
            None => Transition::Stay,
        }
    }

    fn guide_anchor(&self, guide: Guide, ui: &UserInterface, _: &Context) -> Option<Rect<f32>> {
        bounds_in_sight(ui, *self.widgets.map_hub).filter(|_| leads_to_hub(guide))
    }
}

impl Screen for MapScreen {
    fn keep_clear(&self) -> Vec<AnyWidget> {
        let w = &self.widgets;
        vec![
            w.map_header,
            w.map_hub.to_base(),
            w.map_home.to_base(),
            w.map_settings.to_base(),
            w.map_tally,
        ]
    }

    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        let (art, markers) = (&ctx.assets.art, map_markers(painting.graph));
        let status = |round| self.status(round, ctx);
        let has_champion = |round| {
            ctx.campaign()
                .plan(RoundId::new(self.stage, round))
                .is_some_and(|it| it.champion.is_some())
        };
        let mut trail = Vec::new();
        paint_clearings(painting.graph, painting.graph.get_root(), &markers, art, &mut trail);
        paint_marker_trail(&markers, art, status, ctx.clock, &mut trail);
        // Markers glow and grow, so only what lies under their trail stands still.
        painting.still = paint_scenery(painting.graph, ctx.viewport, &trail, &mut painting.quads);
        paint_actors(painting.graph, ctx.viewport, &mut painting.quads);
        paint_marker_faces(&markers, art, status, has_champion, &mut painting.quads);
        self.paint_gifts(&markers, ctx, &mut painting.quads);
    }
}
