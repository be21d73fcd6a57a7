//! What things do, as rows of a table in the player's terms. The numbers come from the rules.

use super::text;
use crate::{
    render::tenths,
    services::assets::{MessageKey, Strings},
    ui::{change_text, modifier_name},
};
use castle_rules::{
    Fixed,
    content::{CardRank, CombatRules, Effect, Form, Modifier, Status},
};

/// Field units. About a monster's width, which is what a player can judge a distance by.
const PACE: f64 = 60.0;

/// What is measured, and how much.
pub type Measure = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub what: String,
    pub before: String,
    /// `None` if it stays.
    pub after: Option<String>,
    pub is_worse: bool,
}

/// One row for each measure of either side.
pub fn compare(before: Vec<Measure>, after: Option<Vec<Measure>>) -> Vec<Change> {
    const NOTHING: &str = "-";
    let value = |side: &[Measure], what: &str| {
        side.iter().find(|it| it.0 == what).map_or(NOTHING.to_owned(), |it| it.1.clone())
    };
    let mut rows = Vec::<Change>::new();
    for (what, _) in before.iter().chain(after.iter().flatten()) {
        if rows.iter().all(|row| row.what != *what) {
            let before = value(&before, what);
            let after = after.as_ref().map(|it| value(it, what)).filter(|it| *it != before);
            let is_worse = after.as_deref() == Some(NOTHING);
            rows.push(Change { what: what.clone(), before, after, is_worse });
        }
    }
    rows
}

pub fn of_modifiers<'a>(
    strings: &Strings,
    all: impl IntoIterator<Item = &'a Modifier>,
) -> Vec<Measure> {
    let row = |it: &Modifier| {
        (modifier_name(strings, it), change_text(it.stat, it.add, it.times.get() - 1.0))
    };
    all.into_iter().map(row).collect()
}

pub struct Measurer<'a> {
    pub strings: &'a Strings,
    pub rules: &'a CombatRules,
    /// What multiplies block and healing, and what multiplies areas.
    pub power: f64,
    pub reach: f64,
}

impl<'a> Measurer<'a> {
    pub fn new(strings: &'a Strings, rules: &'a CombatRules) -> Self {
        Self { strings, rules, power: 1.0, reach: 1.0 }
    }

    pub fn at_rank(self, rank: CardRank) -> Self {
        Self { power: rank.power.get(), reach: rank.reach.get(), ..self }
    }

    fn row(&self, what: MessageKey, value: impl ToString) -> Measure {
        (self.strings.get(what), value.to_string())
    }

    pub fn seconds(&self, seconds: f64) -> String {
        self.strings.fill(text::AMOUNT_SECONDS, [number(seconds).into()])
    }

    fn paces(&self, length: f64) -> String {
        self.strings.fill(text::AMOUNT_PACES, [number(length / PACE).into()])
    }

    fn lasting(&self, amount: String, seconds: f64) -> String {
        self.strings.fill(text::AMOUNT_LASTING, [amount.into(), number(seconds).into()])
    }

    /// `cooldown` multiplies its wait.
    pub fn of_weapon(&self, form: &Form, cooldown: f64) -> Vec<Measure> {
        let mut rows = vec![
            self.row(text::MEASURE_EVERY, self.seconds(form.cooldown.get() * cooldown)),
            self.row(text::MEASURE_RANGE, self.paces(form.range.get())),
        ];
        rows.extend(
            (form.targets.get() > 1).then(|| self.row(text::MEASURE_TARGETS, form.targets)),
        );
        rows.extend(self.of_effects(&form.effects));
        rows
    }

    pub fn of_effects(&self, effects: &[Effect]) -> Vec<Measure> {
        effects.iter().flat_map(|effect| self.of_effect(effect)).collect()
    }

    fn of_effect(&self, effect: &Effect) -> Vec<Measure> {
        let (statuses, one) =
            (&self.rules.statuses, |what, value: String| vec![self.row(what, value)]);
        let counted = |what, count: u32, least| (count >= least).then(|| self.row(what, count));
        let area = |radius: f64, most: Option<u32>| {
            let size = self.paces(2.0 * radius * self.reach);
            let of_most = most
                .map(|it| self.strings.fill(text::AMOUNT_AREA, [size.clone().into(), it.into()]));
            self.row(text::MEASURE_AREA, of_most.unwrap_or(size))
        };
        let mut rows = match effect {
            Effect::Chance { share, effects } => {
                let chance = |(what, amount): Measure| {
                    (
                        what,
                        self.strings.fill(
                            text::AMOUNT_CHANCE,
                            [amount.into(), percent(share.get()).into()],
                        ),
                    )
                };
                return self.of_effects(effects).into_iter().map(chance).collect();
            }
            Effect::Area(it) => vec![area(it.radius.get(), it.most.map(|it| it.get()))],
            Effect::Patch(it) => vec![
                area(it.radius.get(), it.most.map(|it| it.get())),
                self.row(text::MEASURE_LASTS, self.seconds(it.seconds.get())),
            ],
            Effect::Ally(it) => one(text::MEASURE_LASTS, self.seconds(it.seconds.get())),
            Effect::Shoot(it) => Vec::from_iter(
                [
                    counted(text::MEASURE_SHOTS, it.count.get(), 2),
                    counted(text::MEASURE_PIERCE, it.pierce.get(), 1),
                    counted(text::MEASURE_BOUNCES, it.bounces.get(), 1),
                    (it.seconds.get() > 0.0)
                        .then(|| self.row(text::MEASURE_LASTS, self.seconds(it.seconds.get()))),
                ]
                .into_iter()
                .flatten(),
            ),
            Effect::Status(Status::Poison) => {
                one(text::MEASURE_POISON, self.seconds(statuses.poison_seconds.get()))
            }
            Effect::Status(Status::Stun) => {
                one(text::MEASURE_STUN, self.seconds(statuses.stun_seconds.get()))
            }
            Effect::Status(Status::AttackUp) => {
                let gain = format!("+{}", percent(statuses.attack_up_times.get() - 1.0));
                one(text::MEASURE_ATTACK, self.lasting(gain, statuses.attack_up_seconds.get()))
            }
            Effect::Slow { speed, seconds } => {
                one(text::MEASURE_SLOW, self.lasting(percent(1.0 - speed.get()), seconds.get()))
            }
            Effect::Weaken { defence, seconds } => {
                one(text::MEASURE_WEAKEN, self.lasting(number(defence.get()), seconds.get()))
            }
            Effect::Charm(seconds) => one(text::MEASURE_CHARM, self.seconds(seconds.get())),
            Effect::Reveal(seconds) => one(text::MEASURE_REVEAL, self.seconds(seconds.get())),
            Effect::Invulnerable(seconds) => {
                one(text::MEASURE_INVULNERABLE, self.seconds(seconds.get()))
            }
            Effect::Push(length) => one(text::MEASURE_PUSH, self.paces(length.get())),
            Effect::Execute(share) => one(text::MEASURE_EXECUTE, percent(share.get())),
            Effect::Block(amount) => {
                let amount = number(amount.get() * self.power);
                one(text::MEASURE_BLOCK, self.lasting(amount, self.rules.hits.block_seconds.get()))
            }
            Effect::Heal(amount) => one(text::MEASURE_HEAL, number(amount.get() * self.power)),
            Effect::HealShare(share) => one(text::MEASURE_HEAL, percent(share.get())),
            Effect::Mana(amount) => one(text::MEASURE_MANA, format!("+{amount}")),
            Effect::Yang(amount) => one(text::MEASURE_YANG, format!("{:+}", f64::from(*amount))),
            Effect::Ethereal => one(text::MEASURE_CANCELS, 1.to_string()),
            Effect::Boost(boost) => (of_modifiers(self.strings, &boost.modifiers).into_iter())
                .map(|(what, amount)| (what, self.lasting(amount, boost.seconds.get())))
                .collect(),
            _ => Vec::new(),
        };
        rows.extend(self.of_effects(effect.children()));
        rows
    }
}

pub fn number(value: f64) -> String {
    tenths(Fixed::new(value)).to_string()
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
