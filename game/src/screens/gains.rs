//! What the player has been given: the choice of a card, and the notices.

use super::{Inner, Part, Widgets, facts, gear_facts, tiles::Tile};
use crate::{
    app::App,
    assets::{Phrase, Topic},
};
use castle_rules::Gain;

pub(crate) const CHOICES: [Part; 4] = [Part::Choice1, Part::Choice2, Part::Choice3, Part::Choice4];

pub(super) fn reward(app: &App, widgets: &mut Widgets) {
    let (strings, profile) = (app.strings(), app.saves.profile());
    widgets.text(Part::RewardTitle, strings.get(Phrase::RewardTitle));
    widgets.text(Part::RewardHelp, strings.get(Phrase::RewardHelp));
    let mut offer = profile.card_offer(&app.assets.content).into_iter();
    for button in CHOICES {
        let card = offer.next();
        widgets.show(button, card.is_some());
        let Some(card) = card else { continue };
        let (topic, rank) = (Topic::Card(&card.id), profile.card_rank(card) + 1);
        let news = strings
            .fill(if rank == 1 { Phrase::RewardNew } else { Phrase::RewardRank }, [rank.into()]);
        widgets.picture((button, Inner::Picture), Some(app.assets.art.of(topic)));
        widgets.say((button, Inner::Badge), (button, Inner::BadgeText), Some(card.cost));
        widgets.text((button, Inner::Label), format!("{}  {news}", strings.name(topic)));
        let rise = (rank > 1).then(|| facts::rank_gains(app, card, rank));
        let lines: Vec<_> = [strings.about(topic)].into_iter().chain(rise).collect();
        widgets.text((button, Inner::Detail), lines.join("\n"));
    }
}

pub(super) fn notices(app: &App, widgets: &mut Widgets) {
    let queues = [
        (Part::ItemNotice, &app.notices.items),
        (Part::AchievementNotice, &app.notices.achievements),
    ];
    for (plate, queue) in queues {
        let gain = queue.showing().filter(|_| app.shows_gains());
        widgets.show(plate, gain.is_some());
        let Some(gain) = gain else { continue };
        let (name, detail) = words(app, gain);
        Tile::of_gain(app, gain).show(plate, widgets);
        widgets.text((plate, Inner::Label), name);
        widgets.say((plate, Inner::Detail), (plate, Inner::Detail), detail);
    }
}

fn words(app: &App, gain: &Gain) -> (String, Option<String>) {
    let (strings, content) = (app.strings(), &app.assets.content);
    match gain {
        Gain::Gear(gear) => {
            (strings.name(Topic::of_gear(content, gear)), Some(gear_facts::kind(strings, gear)))
        }
        Gain::Item(id, count) => (format!("{} +{count}", strings.name(Topic::Item(id))), None),
        Gain::Relic(id) => (strings.name(Topic::Relic(id)), Some(strings.about(Topic::Relic(id)))),
        &Gain::Gold(count) => (strings.fill(Phrase::AmountGold, [count.into()]), None),
        &Gain::Honbaek(count) => (strings.fill(Phrase::AmountHonbaek, [count.into()]), None),
        Gain::Achievement(id) => {
            let name = strings.name(Topic::Achievement(id));
            let reward = content
                .achievements()
                .iter()
                .find(|it| it.id == *id)
                .map(|it| facts::prize(strings, &it.reward));
            (strings.fill(Phrase::NoticeAchievement, [name.into()]), reward)
        }
    }
}
