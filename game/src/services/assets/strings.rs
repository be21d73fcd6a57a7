use super::{content_key::ContentKey, guide::Guide, language::Language, message_key::MessageKey};
use castle_rules::{
    Content, Denial, Difficulty, Problem, Refusal, SpeciesId, StageId,
    content::{Feat, GearSlot, Measure, Rarity, Scope, Stat},
    text_file,
};
use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle,
};
use fluent_syntax::ast::Entry;
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

/// One language's Fluent file.
pub struct Strings {
    pub language: Language,
    file: String,
    bundle: FluentBundle<FluentResource>,
    /// The line that each message starts on.
    lines: BTreeMap<String, usize>,
    /// The names of a pack's stages and species, by their keys.
    pub(super) guests: BTreeMap<String, String>,
}

impl Strings {
    pub fn parse(language: Language, bytes: &[u8]) -> Result<Self, Problem> {
        let file = language.file();
        // Fluent would keep the unseen spaces at the ends of a message's inner lines.
        let text =
            Vec::from_iter(text_file::decode(&file, bytes)?.lines().map(str::trim_end)).join("\n");
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let before =
                &resource.source().as_bytes()[..errors[0].pos.start.min(resource.source().len())];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            Problem::new(&file, &errors[0]).at_line(line)
        })?;

        let starts: BTreeMap<_, _> = (resource.source().lines().zip(1..))
            .filter_map(|(line, number)| Some((line.split_once('=')?.0.trim_end(), number)))
            .collect();
        let mut lines = BTreeMap::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let line = starts.get(key).copied().unwrap_or(1);
            if lines.insert(key.to_owned(), line).is_some() {
                return Err(Problem::new(&file, format!("`{key}` is defined twice")).at_line(line));
            }
        }

        let mut bundle = FluentBundle::new_concurrent(vec![language.0.clone()]);
        // The engine lays text out from left to right, and would draw direction marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Ok(Self { language, file, bundle, lines, guests: BTreeMap::new() })
    }

    pub fn get(&self, key: MessageKey) -> String {
        self.label(&key.id())
    }

    pub fn fill<const N: usize>(&self, key: MessageKey, values: [FluentValue; N]) -> String {
        let arguments = key.variables.iter().copied().zip(values).collect();
        self.format(&key.id(), &arguments, &mut Vec::new())
    }

    pub fn label(&self, key: &str) -> String {
        let own = || self.format(key, &FluentArgs::new(), &mut Vec::new());
        self.guests.get(key).cloned().unwrap_or_else(own)
    }

    pub fn stage(&self, id: &StageId) -> String {
        self.label(&stage_key(id))
    }

    pub fn species(&self, id: &SpeciesId) -> String {
        self.label(&species_key(id))
    }

    pub fn name(&self, topic: ContentKey) -> String {
        self.label(&format!("name-{}", topic.key()))
    }

    pub fn about(&self, topic: ContentKey) -> String {
        self.label(&format!("about-{}", topic.key()))
    }

    /// Its name and its description, in one line.
    pub fn explain(&self, topic: ContentKey) -> String {
        format!("{}: {}", self.name(topic), self.about(topic))
    }

    /// Its name, with its description on a line of its own.
    pub fn caption(&self, topic: ContentKey) -> String {
        format!("{}\n{}", self.name(topic), self.about(topic))
    }

    /// A species need not have any.
    pub fn lore(&self, id: &SpeciesId) -> Option<String> {
        self.optional("lore", id)
    }

    /// What a champion says as it lands, and the warden's reply. It need not have any.
    pub fn exchange(&self, id: &SpeciesId) -> Option<[String; 2]> {
        Some([self.optional("taunt", id)?, self.optional("retort", id)?])
    }

    fn optional(&self, kind: &str, id: &SpeciesId) -> Option<String> {
        let key = format!("{kind}-{id}");
        let is_there = self.lines.contains_key(&key) && !self.guests.contains_key(&species_key(id));
        is_there.then(|| self.label(&key))
    }

    pub fn stat(&self, stat: Stat) -> String {
        self.label(&key_of("stat", stat))
    }

    pub fn scope(&self, scope: Scope) -> String {
        self.label(&key_of("scope", scope))
    }

    pub fn rarity(&self, rarity: Rarity) -> String {
        self.label(&key_of("rarity", rarity))
    }

    pub fn slot(&self, slot: GearSlot) -> String {
        self.label(&key_of("slot", slot))
    }

    /// The one line that points at its control.
    pub fn guide_line(&self, guide: Guide) -> String {
        self.label(&key_of("line", guide))
    }

    /// An achievement's condition.
    pub fn goal(&self, measure: Measure, count: u32) -> String {
        let difficulty = match measure {
            Measure::Clears(on) | Measure::Stars(on) => on,
            _ => Difficulty::default(),
        };
        let arguments = goal_arguments(count, self.name(ContentKey::Difficulty(difficulty)));
        self.format(&goal_key(measure), &arguments, &mut Vec::new())
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        self.label(&key_of("refusal", refusal))
    }

    pub fn denial(&self, denial: Denial) -> String {
        self.label(&key_of("denial", denial))
    }

    fn format(&self, key: &str, arguments: &FluentArgs, errors: &mut Vec<FluentError>) -> String {
        match self.bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, Some(arguments), errors).into(),
            None => key.to_owned(),
        }
    }

    /// Missing and unknown keys, unknown variables, and characters that the font cannot draw.
    pub fn problems(
        &self,
        content: &Content,
        messages: &[MessageKey],
        labels: &BTreeSet<String>,
        has_glyph: impl Fn(char) -> bool,
    ) -> Vec<Problem> {
        let mut needed: BTreeMap<String, FluentArgs> = (labels.iter().cloned())
            .chain(content.campaign().stages.iter().map(|stage| stage_key(&stage.id)))
            .chain(content.species().map(species_key))
            .chain(ContentKey::all(content).map(|it| format!("name-{}", it.key())))
            .chain(
                ContentKey::all(content)
                    .filter(|it| it.has_description())
                    .map(|it| format!("about-{}", it.key())),
            )
            .chain(Scope::iter().map(|scope| key_of("scope", scope)))
            .chain(Rarity::iter().map(|rarity| key_of("rarity", rarity)))
            .chain(GearSlot::iter().map(|slot| key_of("slot", slot)))
            .chain(Guide::iter().filter(|it| it.has_line()).map(|guide| key_of("line", guide)))
            .chain(Stat::iter().map(|stat| key_of("stat", stat)))
            .chain(Refusal::iter().map(|refusal| key_of("refusal", refusal)))
            .chain(Denial::iter().map(|denial| key_of("denial", denial)))
            .map(|key| (key, FluentArgs::new()))
            .collect();
        for measure in Measure::iter().chain(Feat::iter().map(Measure::Feat)) {
            needed.insert(goal_key(measure), goal_arguments(2, String::new()));
        }
        for key in messages {
            needed.insert(key.id(), key.variables.iter().map(|&name| (name, 2)).collect());
        }

        let missing = needed.keys().filter(|key| !self.lines.contains_key(*key));
        let mut problems: Vec<_> =
            missing.map(|key| Problem::new(&self.file, format!("`{key}` is missing"))).collect();
        for (key, &line) in &self.lines {
            let mut refuse = |cause| problems.push(Problem::new(&self.file, cause).at_line(line));
            // Words may wait for a stage, a monster, a card or a page that is not in the game yet.
            let may_wait = [
                "stage", "species", "name", "about", "lore", "taunt", "retort", "story", "resident",
            ];
            let none = FluentArgs::new();
            let spare =
                key.split_once('-').filter(|(kind, _)| may_wait.contains(kind)).map(|_| &none);
            let Some(arguments) = needed.get(key).or(spare) else {
                refuse(format!("nothing uses the key `{key}`"));
                continue;
            };
            let mut errors = Vec::new();
            let text = self.format(key, arguments, &mut errors);
            if let Some(error) = errors.first() {
                refuse(format!("`{key}`: {error}"));
            } else if let Some(c) = text.chars().find(|&c| c != '\n' && !has_glyph(c)) {
                refuse(format!("`{key}`: the font has no glyph for `{c}` (U+{:04X})", c as u32));
            }
        }
        problems
    }
}

/// The Fluent key of a stage's name.
pub fn stage_key(id: &StageId) -> String {
    format!("stage-{id}")
}

fn key_of(kind: &str, variant: impl Into<&'static str>) -> String {
    format!("{kind}-{}", variant.into())
}

fn goal_key(measure: Measure) -> String {
    match measure {
        Measure::Feat(feat) => key_of("goal", feat),
        _ => key_of("goal", measure),
    }
}

fn goal_arguments(count: u32, difficulty: String) -> FluentArgs<'static> {
    [("count", FluentValue::from(count)), ("difficulty", difficulty.into())].into_iter().collect()
}

pub(super) fn species_key(id: &SpeciesId) -> String {
    format!("species-{id}")
}
