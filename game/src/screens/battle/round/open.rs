use super::{
    mode::{RoundMode, new_round},
    prepare::PrepareScreen,
    stage_view::StageView,
};
use crate::{
    context::Context,
    level::{SceneFault, TITLE_FILE, read_stage, stage_file, unknown_features},
    navigation::{Destination, OpenError, SceneFiles, Screen, ToRound},
    screens::battle::mode::give_up_waiting_round,
};
use castle_rules::{Content, Layout, Run, content::Campaign};
use fyrox::scene::graph::Graph;

impl ToRound {
    /// A replay brings its own layout, so any scenery will do if its stage is gone.
    fn stage(&self, campaign: &Campaign) -> u32 {
        let setup = match self {
            Self::Prepare(id) | Self::Play(id) => return id.stage,
            Self::Resume(run) => run.battle().setup(),
            Self::Watch(replay) => replay.setup(),
        };
        campaign.stage_number(setup.stage.as_str()).unwrap_or(1)
    }

    fn layout(&self, graph: &Graph, campaign: &Campaign) -> Result<Layout, Vec<SceneFault>> {
        read_stage(graph, graph.get_root(), Some((campaign, self.stage(campaign))))
    }
}

impl Destination for ToRound {
    fn scene(&self, content: &Content) -> SceneFiles {
        match content.campaign().stage(self.stage(content.campaign())) {
            Some(stage) => SceneFiles::new(stage_file(&stage.id), Some(stage.music.as_str())),
            None => SceneFiles::new(TITLE_FILE, None),
        }
    }

    fn check(&self, graph: &Graph, content: &Content) -> Vec<SceneFault> {
        let mut faults = self.layout(graph, content.campaign()).err().unwrap_or_default();
        faults.extend(unknown_features(graph, content.combat()));
        faults
    }

    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        let run = match *self {
            Self::Prepare(id) | Self::Play(id) => {
                give_up_waiting_round(ctx);
                ctx.player.dress_for(id);
                new_round(id, self.layout(graph, ctx.campaign())?, ctx)?
            }
            Self::Resume(ref run) => (**run).clone(),
            Self::Watch(ref replay) => Run::watch((**replay).clone())?,
        };
        ctx.player.recent.stage = self.stage(ctx.campaign());
        let view = StageView::new(graph);
        let has_choices = run.is_played_by_hand()
            && run.battle().combat().is_some()
            && ctx.player.unlocks().weapon_slots > 0;
        Ok(match *self {
            Self::Prepare(id) if has_choices => Box::new(PrepareScreen::new(id, run, view, ctx)),
            _ => RoundMode::begin(run, view, ctx),
        })
    }

    fn opens_paused(&self) -> bool {
        matches!(self, Self::Resume(_))
    }
}
