use super::{mode::HuntMode, resume::ResumeScreen};
use crate::{
    context::Context,
    level::{Landscape, SceneFault, TITLE_FILE, ground_file, read_ground},
    navigation::{Destination, OpenError, SceneFiles, Screen, ToHunt},
    screens::battle::mode::{give_up_waiting_round, pilot},
};
use castle_rules::{
    Content, Layout, Run,
    content::{HuntRules, HuntingGround},
};
use fyrox::scene::graph::Graph;

impl ToHunt {
    /// A recording brings its own terrain, so any scenery will do if its ground is gone.
    fn ground<'a>(&self, rules: &'a HuntRules) -> Option<&'a HuntingGround> {
        let setup = match self {
            &Self::Begin(number) => return rules.ground(number),
            Self::Resume(hunt) => hunt.replay.setup(),
            Self::Watch(replay) => replay.setup(),
        };
        rules.ground(rules.ground_number(&setup.stage).unwrap_or(1))
    }
}

impl Destination for ToHunt {
    fn scene(&self, content: &Content) -> SceneFiles {
        match self.ground(content.hunt()) {
            Some(ground) => SceneFiles::new(ground_file(&ground.id), Some(ground.music.as_str())),
            None => SceneFiles::new(TITLE_FILE, None),
        }
    }

    fn check(&self, graph: &Graph, _: &Content) -> Vec<SceneFault> {
        read_ground(graph, graph.get_root()).err().unwrap_or_default()
    }

    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        let landscape = Landscape::of(graph);
        let run = match self {
            Self::Resume(hunt) => return Ok(Box::new(ResumeScreen::new(hunt, landscape, ctx)?)),
            Self::Watch(replay) => Run::watch((**replay).clone())?,
            &Self::Begin(number) => new_hunt(number, read_ground(graph, graph.get_root())?, ctx)?,
        };
        Ok(HuntMode::begin(run, fyrox::rand::random(), landscape, ctx))
    }
}

fn new_hunt(ground: u32, layout: Layout, ctx: &mut Context) -> Result<Run, String> {
    give_up_waiting_round(ctx);
    let content = &ctx.assets.content;
    let suits = content.hunt().require(ground)?.suits;
    ctx.player.dress_for(content.campaign().next(suits).unwrap_or(suits));
    // A bot brings the usual things, so that the tools can repeat its hunt.
    let setup = match ctx.bot {
        None => content.hunt_setup(ground, &ctx.player.outfit().hunt_loadout(content, ground))?,
        Some(_) => content.usual_hunt_setup(ground)?,
    };
    Run::new(setup, layout, ctx.next_seed(), pilot(ctx))
}
