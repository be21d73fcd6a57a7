//! Tells the web page what the canvas shows, for screen readers and for the browser tests.

use super::{App, focus::Target};
use crate::{
    page,
    screens::{self, Sheet},
};
use fyrox::gui::UserInterface;
use serde_json::json;

const SECONDS_BETWEEN: f32 = 0.15;

impl App {
    pub(super) fn describe_to_page(&self, ui: &UserInterface, dt: f32) {
        let is_due = self.clock % SECONDS_BETWEEN < dt;
        if !is_due || self.scene.is_none() {
            return;
        }
        let front = screens::front_sheet(self);
        // The HUD's clock would be read out every second.
        let spoken = [front, Sheet::Notices].into_iter().filter(|&sheet| sheet != Sheet::Hud);
        let text: Vec<_> = spoken.flat_map(|sheet| self.interface.texts(ui, sheet)).collect();
        let name = |target| match target {
            Target::Button(part) => part.as_ref().to_owned(),
            Target::Marker(round) => format!("round-{round}"),
            Target::Mount(index) => format!("mount-{}", index + 1),
        };
        let targets = self.targets(ui).into_iter().map(|(target, bounds)| {
            (name(target), json!([bounds.center().x.round(), bounds.center().y.round()]))
        });
        let battle = self.fight.as_ref().map(|fight| fight.run.battle());
        let ended = battle.filter(|battle| battle.outcome().is_some());
        let description = json!({
            "language": self.language,
            "sheet": if self.travel.is_none() && self.curtain == 0.0 { front.as_ref() } else { "" },
            "isReady": self.controls.filter.is_ready(self.clock),
        "text": text.join("\n"),
            "targets": targets.collect::<serde_json::Map<_, _>>(),
            "stateHash": ended.map(|battle| battle.state_hash()),
        });
        page::describe(&description.to_string());
    }
}
