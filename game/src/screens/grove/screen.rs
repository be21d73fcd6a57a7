use super::{
    pages::PageSource,
    paint::paint_grove,
    state::{GroveAction, GrovePage, GroveState, LaneGrip},
    toolbar::{GroveWidgets, is_strip_shape},
};
use crate::{
    context::Context,
    level::{GROVE_FILE, SceneFault, read_grove},
    navigation::{
        ButtonRole, Destination, FocusTarget, Music, OpenError, Painting, Panel, PanelMotion,
        PanelOptions, PointerEvent, SceneFiles, Screen, ToGrove, Transition, Update,
    },
    render::Viewport,
    services::{
        assets::{ContentKey, Guide, Sound},
        input::{InputButton, PointerId, Press},
    },
    sessions::GroveSession,
    ui::{AnyWidget, Button, Ui},
};
use castle_rules::{
    Content, Vec2,
    grove::{GroveCommand, PartyNumber, STEPS_PER_SECOND},
};
use fyrox::{core::algebra::Vector2, gui::UserInterface, keyboard::KeyCode, scene::graph::Graph};
use std::any::Any;

/// Commands come in bursts, so their save waits this long for the next.
const COMMAND_SAVE_SECONDS: f32 = 1.0;
/// Seconds. A shorter absence is made up in silence.
const SHORTEST_REPORT: u32 = 45;
const GLOW_SECONDS: f32 = 0.5;

impl Destination for ToGrove {
    fn scene(&self, _: &Content) -> SceneFiles {
        SceneFiles::new(GROVE_FILE, Some("grove"))
    }

    fn check(&self, graph: &Graph, _: &Content) -> Vec<SceneFault> {
        read_grove(graph, graph.get_root()).err().unwrap_or_default()
    }

    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        let session = GroveSession::new(read_grove(graph, graph.get_root())?, ctx);
        ctx.player.mark_seen([ContentKey::Guide(Guide::Grove)]);
        Ok(Box::new(GroveScreen {
            widgets: ctx.layouts.widgets(),
            state: GroveState::new(session, self.as_strip),
        }))
    }
}

pub struct GroveScreen {
    widgets: GroveWidgets,
    pub state: GroveState,
}

impl Panel for GroveScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { motion: PanelMotion::Watched, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let state = &mut self.state;
        state.follow_pointers(update.ui, ctx);
        for event in std::mem::take(&mut state.session.events) {
            state.show_event(&event, ctx);
        }
        state.glow = state.glow.map(|glow| (glow - update.dt / GLOW_SECONDS).max(0.0));
        state.flying.advance(update.dt);
        state.effects.advance(update.dt);
        if let Some(absence) = state.session.absence.take_if(|it| it.is_over()) {
            state.session.save(ctx);
            if absence.seconds() >= SHORTEST_REPORT {
                state.page = Some(GrovePage::Report(absence));
                ctx.audio.play(Sound::Notice);
            }
        }
        if state.session.absence.is_none()
            && state.session.grove.age() / STEPS_PER_SECOND != state.odds.1
        {
            state.forecast(ctx);
        }
        if let Some(GrovePage::Villager(id, _) | GrovePage::Transfer(id)) = state.page
            && state.session.grove.villager(id).is_none()
        {
            state.page = Some(GrovePage::Party);
        }
        if state.commanded_at.take_if(|then| ctx.clock - *then > COMMAND_SAVE_SECONDS).is_some() {
            state.session.save(ctx);
        }
        Transition::Stay
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        self.widgets.present(PageSource::new(&self.state, ctx), ui);
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let action = self.widgets.action_of(button, PageSource::new(&self.state, ctx));
        action.map_or(Transition::Stay, |action| self.state.perform(action, ctx))
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        self.state.refusal(&self.widgets.action_of(button, PageSource::new(&self.state, ctx))?, ctx)
    }

    fn role_of(&self, button: Button, _: &Context) -> ButtonRole {
        let is_purchase =
            [*self.widgets.grove_recruit, *self.widgets.grove_widen].contains(&button);
        if is_purchase { ButtonRole::Repeating } else { ButtonRole::Single }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        let w = &self.widgets;
        Some(FocusTarget::Button(match (self.state.session.grove.placing(), &self.state.page) {
            (Some(_), _) | (_, Some(GrovePage::Report(_) | GrovePage::Waves)) => *w.grove_choice[0],
            (_, Some(GrovePage::Log(_))) => w.grove_close,
            (_, Some(_)) => *w.grove_cell[0],
            _ => *w.grove_recruit,
        }))
    }

    /// A strip is left only by its buttons, as a stray Esc may be meant for another window.
    fn back(&mut self, _: &mut Context) -> Transition {
        match &self.state {
            state if state.page.is_some() || state.session.grove.placing().is_some() => {
                Transition::Click(self.widgets.grove_close)
            }
            state if state.is_strip => Transition::Stay,
            _ => Transition::Click(*self.widgets.grove_leave),
        }
    }

    fn press(&mut self, event: &PointerEvent, _: &mut Context) -> Transition {
        if event.is_on_field {
            self.state.grip.get_or_insert(LaneGrip {
                pointer: event.pointer,
                from: event.pixel,
                dragged_to: None,
            });
        }
        Transition::Stay
    }

    fn release(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        match self.state.grip.take_if(|grip| grip.pointer == event.pointer) {
            Some(LaneGrip { dragged_to: None, .. }) => self.state.tap(event.pixel, ctx),
            _ => Transition::Stay,
        }
    }

    fn steer(&mut self, direction: Vec2, ctx: &mut Context) -> bool {
        let is_placing = self.state.session.grove.placing().is_some();
        if is_placing {
            self.state.nudge_ghost(direction, ctx);
        }
        is_placing
    }

    /// The keys 1 to 9 select a party.
    fn intercept(
        &mut self,
        press: Press,
        _: &UserInterface,
        ctx: &mut Context,
    ) -> Option<Transition> {
        use KeyCode::*;
        let keys = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let (party, _) = PartyNumber::all()
            .zip(keys)
            .find(|&(_, key)| press == Press::Button(InputButton::Key(key)))?;
        ctx.audio.play(Sound::Step);
        Some(self.state.perform(GroveAction::Command(GroveCommand::Select(party)), ctx))
    }

    fn troupe(&self, ctx: &Context) -> crate::services::assets::Troupe {
        let grove = &self.state.session.grove;
        let guests = grove.caged().into_iter().chain(grove.opponent());
        ctx.assets.content.grove().species().chain(guests).map(ToString::to_string).collect()
    }

    fn music(&self, ctx: &Context) -> Option<Music> {
        self.state.is_unattended(ctx).then_some(Music::Silence)
    }
}

impl Screen for GroveScreen {
    fn viewport(&self, ui: &UserInterface, pixel_ratio: f32, _: &Context) -> Viewport {
        self.state.viewport(ui.screen_size(), pixel_ratio, self.widgets.floor(ui))
    }

    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        painting.scene(&[]);
        paint_grove(&self.state, painting.graph, ctx, &mut painting.quads);
    }

    fn session(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.state.session)
    }

    fn let_go(&mut self, pointer: Option<PointerId>, _: &mut Context) {
        self.state.grip.take_if(|grip| pointer.is_none_or(|it| it == grip.pointer));
    }

    fn save(&mut self, ctx: &mut Context) {
        self.state.session.save(ctx);
    }

    fn wants_strip(&self) -> bool {
        self.state.is_strip
    }

    fn is_strip_shaped(&self, window: Vector2<f32>) -> bool {
        is_strip_shape(window)
    }
}
