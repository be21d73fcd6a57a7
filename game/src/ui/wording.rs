//! Words that several screens use.

use crate::services::{
    assets::{Assets, ContentKey, Strings, shared_text},
    input::{InputButton, KeyNames, PadButton},
    player::Player,
};
use castle_rules::{
    Fixed, Gear, RoundId,
    content::{Modifier, Prize, Stat, Wearer},
};

/// How much a level or a rank adds.
pub fn stronger_text(strings: &Strings, times: f64) -> String {
    strings.fill(shared_text::FACT_STRONGER, [((times - 1.0) * 100.0).round().into()])
}

pub fn prize_text(strings: &Strings, prize: &Prize) -> String {
    let sums = [
        (shared_text::AMOUNT_GOLD, prize.gold.get()),
        (shared_text::AMOUNT_HONBAEK, prize.honbaek.get()),
    ];
    let sums = sums
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(phrase, count)| strings.fill(phrase, [count.into()]));
    let items = prize
        .items
        .iter()
        .map(|(id, count)| format!("{} +{count}", strings.name(ContentKey::Item(id))));
    strings
        .fill(shared_text::FACT_REWARD, [sums.chain(items).collect::<Vec<_>>().join(", ").into()])
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

pub fn modifier_text(strings: &Strings, it: &Modifier) -> String {
    format!("{} {}", modifier_name(strings, it), change_text(it.stat, it.add, it.times.get() - 1.0))
}

pub fn modifier_name(strings: &Strings, modifier: &Modifier) -> String {
    let stat = strings.stat(modifier.stat);
    match modifier.only {
        Some(scope) => {
            strings.fill(shared_text::FACT_SCOPED, [strings.scope(scope).into(), stat.into()])
        }
        None => stat,
    }
}

/// What is added, or else the share by which the stat grows, with its sign.
pub fn change_text(stat: Stat, add: Fixed, share: f64) -> String {
    // Adding zero turns a negative zero positive.
    let percent = |share: f64| {
        // A small bonus keeps its tenths, or a step up could look like none.
        let steps = if share.abs() < 0.1 { 10.0 } else { 1.0 };
        format!("{:+}%", (share * 100.0 * steps).round() / steps + 0.0)
    };
    match stat {
        _ if add == Fixed::ZERO => percent(share),
        Stat::CritChance | Stat::CritDamage | Stat::CaptureChance | Stat::Dodge => {
            percent(add.into())
        }
        _ => format!("{:+}", f64::from(add)),
    }
}

pub fn gear_kind(strings: &Strings, gear: &Gear) -> String {
    let words = [
        strings.rarity(gear.rarity).into(),
        strings.slot(gear.slot).into(),
        gear.level.get().into(),
    ];
    let kind = strings.fill(shared_text::FACT_GEAR, words);
    if gear.wearer == Wearer::Soul {
        strings.fill(shared_text::FACT_SOUL_GEAR, [kind.into()])
    } else {
        kind
    }
}

/// What is printed on it, on a US keyboard or an Xbox pad.
pub fn button_name(button: InputButton, keys: &KeyNames, strings: &Strings) -> String {
    const LONGEST: usize = 11;
    match button {
        InputButton::Key(code) => {
            let name = format!("{code:?}").replace("Numpad", "Num").replace("Control", "Ctrl");
            let bare =
                ["Key", "Digit", "Arrow"].into_iter().find_map(|kind| name.strip_prefix(kind));
            keys.get(code)
                .map_or_else(|| format!("{:.LONGEST$}", bare.unwrap_or(&name)), String::from)
        }
        InputButton::Pad(PadButton::Up) => strings.get(shared_text::PAD_UP),
        InputButton::Pad(PadButton::Down) => strings.get(shared_text::PAD_DOWN),
        InputButton::Pad(PadButton::Left) => strings.get(shared_text::PAD_LEFT),
        InputButton::Pad(PadButton::Right) => strings.get(shared_text::PAD_RIGHT),
        InputButton::Pad(other) => other.as_ref().to_owned(),
    }
}

pub fn clock_text(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn level_text(strings: &Strings, level: u32) -> String {
    strings.fill(shared_text::LEVEL, [level.into()])
}

/// That curses are on for this round, and what they can still earn there.
pub fn curses_text(assets: &Assets, player: &Player, round: RoundId) -> Option<String> {
    let count = Some(player.loadout(round).curses.len()).filter(|&count| count > 0)?;
    let honbaek = player.outfit().honbaek_on_offer(&assets.content, round, player.difficulty);
    Some(
        assets
            .locale()
            .strings
            .fill(shared_text::FACT_CURSED_ROUND, [count.into(), honbaek.into()]),
    )
}

/// Side by side as far as they fit. The widget's own wrapping would part a number from its label.
pub fn in_lines(facts: Vec<String>) -> String {
    /// In Latin letters. A Hangul syllable is as wide as two.
    const WIDTH: usize = 42;
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for fact in facts {
        match lines.last_mut().map(|line| (format!("{line}  |  {fact}"), line)) {
            Some((longer, line)) if width(&longer) <= WIDTH => *line = longer,
            _ => lines.push(fact),
        }
    }
    lines.join("\n")
}

/// As many as a dialog has room for, and how many more there are.
pub fn first_causes(causes: &[impl ToString], strings: &Strings) -> String {
    const SHOWN: usize = 3;
    let more = causes.len().saturating_sub(SHOWN);
    let rest = (more > 0).then(|| strings.fill(shared_text::MORE_PROBLEMS, [more.into()]));
    Vec::from_iter(causes.iter().take(SHOWN).map(ToString::to_string).chain(rest)).join("\n")
}

/// About how many times as wide as the font's size it is.
pub fn ems(text: &str) -> f32 {
    let width = |c: char| {
        if !c.is_ascii() {
            0.9
        } else if c.is_ascii_uppercase() {
            0.68
        } else {
            0.47
        }
    };
    text.chars().map(width).sum()
}

/// For an author's words, which may be longer than their place.
pub fn shortened(mut text: String, most_ems: f32) -> String {
    if ems(&text) > most_ems {
        let ends = text.char_indices().map(|(at, _)| at);
        text.truncate(
            ends.take_while(|&at| ems(&text[..at]) <= most_ems - 1.0).last().unwrap_or(0),
        );
        text.push('…');
    }
    text
}
