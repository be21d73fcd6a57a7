//! Tells the web page what the canvas shows, for screen readers and for the browser tests.

use super::{
    director::Director,
    focus::{focus_targets, target_name},
    notices::NoticeWidgets,
};
use crate::{sessions::BattleSession, ui::AnyWidget};
use fyrox::{
    graph::SceneGraph,
    gui::{UserInterface, text::Text},
};
use serde_json::json;

const SECONDS_BETWEEN: f32 = 0.15;

impl Director {
    pub fn describe_to_page(&mut self, ui: &UserInterface, dt: f32) {
        let is_due = self.ctx.clock % SECONDS_BETWEEN < dt;
        if !is_due || self.scene.is_none() {
            return;
        }
        let (front, ctx) = (self.stack.front(), &self.ctx);
        // A battle's clock would be read out every second.
        let spoken = (!self.stack.is_real_time()).then(|| front.root());
        let spoken = spoken.into_iter().chain([ctx.layouts.widgets::<NoticeWidgets>().root]);
        let text = Vec::from_iter(spoken.flat_map(|root| texts_in_sight(ui, root))).join("\n");
        let targets = focus_targets(front, ui, ctx).into_iter().map(|(target, bounds)| {
            (target_name(target, ui), json!([bounds.center().x.round(), bounds.center().y.round()]))
        });
        let layout = ctx.layouts.of_root(front.root()).filter(|_| self.scenes.is_settled());
        let mut description = json!({
        "language": ctx.strings().language,
        "sheet": layout.map_or("", |it| it.name),
        "isReady": self.input.filter.is_ready(ctx.clock),
        "text": text,
        "targets": targets.collect::<serde_json::Map<_, _>>(),
        });
        let battle = self.stack.session::<BattleSession>().map(|it| it.battle());
        description["stateHash"] =
            json!(battle.filter(|it| it.outcome().is_some()).map(|it| it.state_hash()));
        crate::services::page::describe(&description.to_string());
    }
}

fn texts_in_sight(ui: &UserInterface, root: AnyWidget) -> Vec<String> {
    let seen = ui.traverse_iter(root).filter(|(_, it)| it.is_globally_visible());
    let mut texts = Vec::from_iter(seen.filter_map(|(_, it)| Some(it.cast::<Text>()?.text())));
    // The engine walks the last child first.
    texts.reverse();
    texts
}
