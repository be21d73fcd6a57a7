//! A stage of the campaign: its name, its numbers, its music and its place.

use super::sheet::{Action, Edit, Sheet, note, number, shifted, words};
use crate::{
    campaign::NamedCampaign,
    panel::form::{Field, Row},
};
use castle_rules::content::Stage;

type Change = Action<NamedCampaign>;

fn stage(edit: &mut Edit<NamedCampaign>) -> &mut Stage {
    &mut edit.file.campaign.stages[edit.stage]
}

pub fn rows(sheet: &Sheet<NamedCampaign>) -> Vec<Row<Change>> {
    let open = &sheet.file.campaign.stages[sheet.stage];
    let name = words("Stage's name", sheet.file.names.get(&open.id), 240.0, |edit, tag, words| {
        let id = stage(edit).id.clone();
        edit.file.names.entry(id).or_insert("".into()).set(tag, words);
    });
    let set_music = Change::try_change("Set Music", |edit, name| {
        name.to_owned().try_into().map(|it| stage(edit).music = it)
    });
    let music = Field::choice(
        "Music",
        Vec::from_iter(sheet.kit.tunes.clone()),
        open.music.as_str(),
        170.0,
        set_music,
    );
    let mut fight = vec![Field::label("Music"), music];
    fight.extend(number("Defence", open.defence, |edit| &mut stage(edit).defence));
    fight.extend(number("Attack", open.attack, |edit| &mut stage(edit).attack));
    let counts = [
        number("Monsters in round 1", open.first, |edit| &mut stage(edit).first),
        number("More in each round", open.step, |edit| &mut stage(edit).step),
        number("Seconds between monsters", open.spawn_interval, |edit| {
            &mut stage(edit).spawn_interval
        }),
    ];
    let shift = |step: isize| {
        Change::try_change("Move Stage", move |edit, _| {
            shifted(&mut edit.file.campaign.stages, edit.stage, step).map(drop)
        })
    };
    let remove = Change::try_change("Remove Stage", |edit, _| {
        if edit.file.campaign.stages.len() == 1 {
            return Err("the campaign needs a stage".into());
        }
        let removed = edit.file.campaign.stages.remove(edit.stage);
        edit.file.names.remove(&removed.id);
        Ok(())
    });
    let tools = vec![
        Field::label(format!("Stage {} of {}", sheet.stage + 1, sheet.file.campaign.stages.len())),
        Field::button("Move stage earlier", shift(-1)),
        Field::button("Move stage later", shift(1)),
        Field::button("Remove stage", remove),
    ];
    let places = "Players' stars move with a stage. Its monsters' HP, the gifts and the story go by its number.";
    vec![name, fight, counts.into_iter().flatten().collect(), tools, note(places)]
}
