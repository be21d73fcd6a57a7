//! A suspended hunt comes back from its snapshot at once, or else is played again behind a gauge.

use super::mode::HuntMode;
use crate::{
    context::Context,
    dialogs::prompt::MessageDialog,
    level::Landscape,
    navigation::{FocusTarget, Painting, Panel, PanelOptions, Screen, Transition, Update},
    render::Viewport,
    screens::{battle::text, loading::LoadingScreen},
    services::assets::shared_text,
    ui::{AnyWidget, Ui},
};
use castle_rules::{Run, SuspendedHunt, Vec2};
use fyrox::gui::UserInterface;

/// Few enough to keep the gauge moving.
const TICKS_PER_UPDATE: u32 = 300;

pub struct ResumeScreen {
    gauge: LoadingScreen,
    ticket: u32,
    /// `None` once the hunt's own screen has it.
    hunt: Option<(Run, Landscape)>,
}

impl ResumeScreen {
    pub fn new(hunt: &SuspendedHunt, landscape: Landscape, ctx: &Context) -> Result<Self, String> {
        let run = Run::resume(hunt.replay.clone(), hunt.snapshot.as_ref())?;
        Ok(Self {
            gauge: LoadingScreen::new(Some(0.0), ctx),
            ticket: hunt.ticket,
            hunt: Some((run, landscape)),
        })
    }
}

impl Panel for ResumeScreen {
    fn root(&self) -> AnyWidget {
        self.gauge.root()
    }

    fn options(&self) -> PanelOptions {
        self.gauge.options()
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let Some((run, _)) = self.hunt.as_mut().filter(|_| !update.is_leaving) else {
            return Transition::Stay;
        };
        let share = run.catch_up(TICKS_PER_UPDATE);
        self.gauge.progress = Some(share);
        let Some((run, landscape)) = self.hunt.take_if(|_| share == 1.0) else {
            return Transition::Stay;
        };
        let mut warning = Transition::Stay;
        if run.has_diverged() {
            let kept = ctx.player.saves.keep_hunt_as_damaged().ok();
            let kept = kept.map(|file| ctx.strings().fill(shared_text::SAVE_KEPT, [file.into()]));
            warning = MessageDialog::open(text::HUNT_DIVERGED, kept.unwrap_or_default(), ctx);
        }
        let mut screen = HuntMode::begin(run, self.ticket, landscape, ctx);
        let pause = screen.interrupt(ctx);
        Transition::Swap(screen).then(pause).then(warning)
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        self.gauge.present(ui, ctx);
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        None
    }
}

impl Screen for ResumeScreen {
    /// At the start, as the hunt would race by.
    fn viewport(&self, ui: &UserInterface, pixel_ratio: f32, _: &Context) -> Viewport {
        Viewport::follow(ui.screen_size(), pixel_ratio, Vec2::default())
    }

    fn paint(&self, painting: &mut Painting, _: &Context) {
        if let Some((run, landscape)) = &self.hunt
            && let Some(hunt) = run.battle().hunt()
        {
            let props = landscape.paint(hunt, painting.viewport.visible(), &mut painting.quads);
            painting.quads.extend(props.into_iter().map(|(_, quad)| quad));
        }
    }
}
