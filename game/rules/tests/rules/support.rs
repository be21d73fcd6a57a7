use castle_rules::{
    Battle, BotKind, BotSkill, Chunk, Command, Content, Difficulty, Event, Layout, Obstacle, Pilot,
    Point, Problem, Profile, Run, Settlement, Setup, Terrain, Whole, Zone,
};
use serde_json::{Value, json};

pub const GATE: Point = Point(500, 790);

pub fn test_file(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../test-data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// From the tests' second set of rules, which has waves, traits, the flick and features.
pub fn wave_file(file: &str) -> Vec<u8> {
    let own = format!("{}/../../test-data/waves/{file}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read(own).unwrap_or_else(|_| test_file(file))
}

pub fn wave_content() -> Content {
    Content::parse(|file| Ok(wave_file(file))).unwrap()
}

/// With the third set over the second: it has roles, gifts, landmarks and events.
pub fn growth_content() -> Content {
    let own = |file: &str| format!("{}/../../test-data/growth/{file}", env!("CARGO_MANIFEST_DIR"));
    Content::parse(|file| Ok(std::fs::read(own(file)).unwrap_or_else(|_| wave_file(file)))).unwrap()
}

/// With one value of one rules file replaced.
pub fn wave_content_with(name: &str, pointer: &str, value: Value) -> Result<Content, Vec<Problem>> {
    let changed = format!("rules/{name}.json");
    let mut json: Value = serde_json::from_slice(&wave_file(&changed)).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    Content::parse(|file| {
        Ok(if file == changed { json.to_string().into() } else { wave_file(file) })
    })
}

pub fn content() -> Content {
    Content::parse(|file| Ok(test_file(file))).unwrap()
}

/// The tests' content, with one file's bytes changed.
pub fn content_with(changed: &str, bytes: &[u8]) -> Result<Content, Vec<Problem>> {
    Content::parse(|file| Ok(if file == changed { bytes.to_vec() } else { test_file(file) }))
}

pub fn setup(round: &str) -> Setup {
    content().usual_setup(round.parse().unwrap(), Difficulty::Classic).unwrap()
}

/// Five zones on one spot, ten seconds' walk straight above the gate.
pub fn lane() -> Layout {
    Layout::new(GATE, vec![Zone::new(Point(500, 330), 0, vec![GATE]); 5], Vec::new())
}

/// Five real ovals, each with a bend in its route.
pub fn fan() -> Layout {
    let zone = |x| Zone::new(Point(x, 330), 70, vec![Point(1000 - x, 560), GATE]);
    Layout::new(GATE, [150, 320, 500, 680, 850].map(zone).into(), Vec::new())
}

/// 1-1's numbers with these monsters instead, each given as its tick and HP.
pub fn skirmish(monsters: &[(u32, u32)]) -> Setup {
    let mut setup = setup("1-1");
    let model = setup.spawns[0].clone();
    let spawn = |&(tick, hp)| {
        let mut spawn = model.clone();
        (spawn.tick, spawn.hp) = (tick, Whole::clamped(hp));
        spawn
    };
    setup.spawns = monsters.iter().map(spawn).collect();
    setup
}

pub fn battle(setup: Setup) -> Battle {
    Battle::new(setup, lane(), 1).unwrap()
}

/// Plays without commands until this tick has been played, and returns each event with its tick.
pub fn wait_until(battle: &mut Battle, tick: u32) -> Vec<(u32, Event)> {
    let mut events = Vec::new();
    while battle.tick() < tick && battle.outcome().is_none() {
        let next = battle.tick() + 1;
        events.extend(battle.step(&[]).iter().map(|&event| (next, event)));
    }
    events
}

pub fn tap_on(battle: &Battle, index: usize) -> Command {
    Command::Tap(battle.monsters()[index].centre().rounded())
}

pub fn expert_at(taps_per_second: f64) -> BotSkill {
    let mut skill = content().bot_skill(BotKind::Expert);
    skill.taps_per_second = taps_per_second.try_into().unwrap();
    skill
}

pub fn id<T: std::str::FromStr<Err = String>>(name: &str) -> T {
    name.parse().unwrap()
}

/// Has cleared everything before this round, and has nothing but what `fields` of a save give it.
pub fn reached(round: &str, fields: Value) -> Profile {
    let typical = saved(&Profile::typical(&content(), id(round), Difficulty::Normal));
    let mut file =
        json!({"version": 3, "gold": 0, "xp": typical["xp"], "cleared": typical["cleared"]});
    for (key, value) in fields.as_object().unwrap() {
        file[key] = value.clone();
    }
    Profile::parse("profile.json", file.to_string().as_bytes()).unwrap()
}

pub fn saved(profile: &Profile) -> Value {
    serde_json::from_str(&profile.to_json()).unwrap()
}

/// A bag of these stacks, and then these pieces.
pub fn bag_of(stacks: &[(&str, u32)], gear: &[Value]) -> Value {
    let pieces = gear.iter().zip(1..).map(|(gear, id)| json!({"gear": {"id": id, "gear": gear}}));
    let contents: Vec<_> =
        stacks.iter().map(|stack| json!({"stack": stack})).chain(pieces).collect();
    json!({"contents": contents, "numbered": gear.len()})
}

pub fn piece(slot: &str, level: u32, affixes: &[&str]) -> Value {
    json!({"wearer": "warden", "slot": slot, "level": level, "affixes": affixes})
}

pub fn armed_fan() -> Layout {
    let mut layout = fan();
    layout.mounts =
        [(400, 600), (600, 600), (500, 450), (500, 700)].map(|(x, y)| Point(x, y)).into();
    layout
}

/// What the profile's own loadout earns there under a finger that cannot lose.
pub fn victory(content: &Content, profile: &Profile, round: &str, on: Difficulty) -> Settlement {
    let setup = content.setup(id(round), on, &profile.loadout(content, id(round))).unwrap();
    let mut run = Run::new(setup, armed_fan(), 1, Pilot::Bot(expert_at(200.0))).unwrap();
    run.finish();
    let settlement = Settlement::of(run.battle(), content);
    assert_eq!(settlement.stars, 3);
    settlement
}

/// Two chunks: the first is bare but for a rock 300 units east of where the warden's feet start.
pub fn moor() -> Layout {
    let rock = |x, y| Obstacle::new(Point(x, y), 60);
    let rocky = Chunk::new(2, vec![rock(-200, -250), rock(250, 100), rock(-100, 300)]);
    Layout::of_hunt(Terrain::new(vec![Chunk::new(1, vec![rock(300, 36)]), rocky]))
}
