//! A round's waves on a timeline, and the groups of the one that is chosen.

use super::{
    book::Book,
    sheet::{Action, Edit, Sheet, note, number, optional, toggle},
};
use crate::{
    panel::form::{Control, Field, Row},
    request::Cursor,
};
use castle_rules::{
    Rank, TICKS_PER_SECOND, Whole,
    content::{Group, Wave},
};

fn wave<B: Book>(edit: &mut Edit<B>) -> &mut Wave {
    let place = edit.cursor.wave;
    &mut edit.round().waves[place]
}

fn group<B: Book>(edit: &mut Edit<B>) -> &mut Group {
    let place = edit.cursor.group;
    &mut wave(edit).groups[place]
}

fn new_group() -> Group {
    Group { count: Some(Whole::clamped(10)), ..Group::default() }
}

fn recounted<B: Book>(name: &str, change: impl Fn(&mut Edit<B>) + 'static) -> Action<B> {
    Action::change(name, change).recounted()
}

pub fn rows<B: Book>(sheet: &Sheet<B>) -> Vec<Row<Action<B>>> {
    let add = recounted("Add Wave", |edit| {
        let waves = &mut edit.round().waves;
        // Only the last wave may say where the boss drops.
        let champion = waves.last_mut().and_then(|it| it.champion.take());
        waves.retain(|it| !it.groups.is_empty());
        waves.push(Wave {
            wait: "8".parse().unwrap_or_default(),
            groups: vec![new_group()],
            champion,
            ..Wave::default()
        });
        (edit.cursor.wave, edit.cursor.group) = (waves.len() - 1, 0);
    });
    let mut picker = sheet.round_picker();
    picker.push(Field::button("Add wave", add));
    let Some(chosen) = sheet.round().waves.get(sheet.cursor.wave) else {
        return vec![
            picker,
            note("This round has no waves, so its monsters drop one by one, as the table says."),
        ];
    };
    let remove = recounted("Remove Wave", |edit| {
        let place = edit.cursor.wave;
        edit.round().waves.remove(place);
    });
    let mut header = vec![Field::label(format!("Wave {}:", sheet.cursor.wave + 1))];
    header.extend(number("Wait", chosen.wait, |edit| &mut wave(edit).wait));
    header.extend([
        Field::label("s after the last wave's last drop, or longer to gather"),
        Field::switch("Big", chosen.big, Action::change("Set Big", |edit| wave(edit).big ^= true)),
        Field::button("Remove wave", remove),
    ]);
    let mut rows = vec![picker, timeline(sheet), header, groups(sheet, chosen)];
    rows.extend(
        chosen.groups.get(sheet.cursor.group).into_iter().flat_map(|it| group_rows(sheet, it)),
    );
    rows
}

/// Each wave is a bar from its start to its last drop, or as wide as its label needs.
fn timeline<B: Book>(sheet: &Sheet<B>) -> Row<Action<B>> {
    const WIDTH: f32 = 620.0;
    const LEAST: f32 = 62.0;
    let spans = sheet.content.wave_spans(sheet.round_id());
    let scale = WIDTH / spans.last().map_or(1, |it| it[1].max(1)) as f32;
    let (mut row, mut x) = (vec![Field::label("Time")], 0.0);
    for wave in 0..sheet.round().waves.len() {
        let [start, end] = spans.get(wave).copied().unwrap_or_default();
        let (gap, width) =
            ((start as f32 * scale - x).max(0.0), ((end - start) as f32 * scale).max(LEAST));
        x += gap + width;
        let bar = Control::Button(
            format!("{}: {} s", wave + 1, start / TICKS_PER_SECOND),
            width,
            wave == sheet.cursor.wave,
        );
        let turn = Action::turn(Cursor { wave, group: 0, ..sheet.cursor });
        row.extend([
            Field::plain(Control::Gap(gap)),
            Field::new(format!("Wave {}", wave + 1), bar, turn),
        ]);
    }
    row
}

fn groups<B: Book>(sheet: &Sheet<B>, chosen: &Wave) -> Row<Action<B>> {
    let mut row = vec![Field::label("Groups")];
    for (place, group) in chosen.groups.iter().enumerate() {
        let Some(first) = group.species.first().or(sheet.round().species.first()) else { continue };
        let face =
            Control::Picture(sheet.portrait(first), first.to_string(), place == sheet.cursor.group);
        row.push(Field::new(
            format!("Group {}", place + 1),
            face,
            Action::turn(Cursor { group: place, ..sheet.cursor }),
        ));
        row.push(Field::label(group.count.map_or("the rest".into(), |it| format!("x{it}"))));
    }
    row.push(Field::button(
        "Add group",
        recounted("Add Group", |edit| {
            wave(edit).groups.push(new_group());
            edit.cursor.group = wave(edit).groups.len() - 1;
        }),
    ));
    row
}

fn group_rows<B: Book>(sheet: &Sheet<B>, chosen: &Group) -> Vec<Row<Action<B>>> {
    let [label, count] = optional("Count", chosen.count, |edit| {
        group(edit).share = Default::default();
        &mut group(edit).count
    });
    let mut numbers = vec![label, Field { action: count.action.map(Action::recounted), ..count }];
    numbers.extend(number("Delay", chosen.after, |edit| &mut group(edit).after));
    numbers.extend(optional("Gap", chosen.gap, |edit| &mut group(edit).gap));
    let is_at_once = chosen.gap == Some(Default::default());
    let at_once = Action::change("Set Gap", move |edit| {
        group(edit).gap = (!is_at_once).then(Default::default)
    });
    let remove = recounted("Remove Group", |edit| {
        let place = edit.cursor.group;
        wave(edit).groups.remove(place);
    });
    numbers.extend([
        Field::switch("All at once", is_at_once, at_once),
        Field::button("Remove group", remove),
    ]);

    let mut zones = vec![Field::label("Drops on, from left to right:")];
    zones.extend(sheet.zones.iter().map(|&number| {
        let zone = Whole::clamped(number);
        let set = Action::change("Set Zones", move |edit| toggle(&mut group(edit).zones, &zone));
        Field::switch(&format!("Zone {number}"), chosen.zones.contains(&zone), set)
    }));
    zones.extend(chosen.zones.is_empty().then(|| Field::label("None is picked, so the round's.")));

    // The pack's own come first.
    let mut ordinary =
        Vec::from_iter(sheet.content.bestiary().iter().filter(|it| it.rank == Rank::Normal));
    ordinary
        .sort_by_key(|species| sheet.file.monsters().iter().all(|it| it.species.id != species.id));
    let species = ordinary.into_iter().map(|species| {
        let id = species.id.clone();
        let set = Action::change("Set Species", move |edit| toggle(&mut group(edit).species, &id));
        sheet.species("Species", species, chosen.species.contains(&species.id), set)
    });
    vec![numbers, zones, species.collect()]
}
