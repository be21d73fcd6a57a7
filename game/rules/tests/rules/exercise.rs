//! Loads a file as the game would and, unless it is refused, plays with it. The fuzz targets share
//! this, so that what they find can be a test here. Each function returns whether the file loaded.

use castle_rules::{grove::*, *};
use std::sync::LazyLock;

const TICKS: u32 = 400;

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let here = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let data = here.ancestors().map(|it| it.join("test-data")).find(|it| it.exists()).unwrap();
    Content::FILES.iter().map(|file| std::fs::read(data.join(file)).unwrap()).collect()
});
static CONTENT: LazyLock<Content> = LazyLock::new(|| content_with("", &[]).unwrap());

fn content_with(changed: &str, bytes: &[u8]) -> Option<Content> {
    let test_file = |file: &str| &FILES[Content::FILES.iter().position(|it| *it == file).unwrap()];
    Content::parse(|file| Ok(if file == changed { bytes } else { test_file(file) }.to_vec())).ok()
}

pub fn save(bytes: &[u8]) -> bool {
    let Ok(save) = Save::parse("profile.json", bytes) else { return false };
    assert_eq!(Save::parse("again", save.to_json().as_bytes()).as_ref(), Ok(&save));
    if let Some(hunt) = save.hunt() {
        Run::resume(hunt.replay.clone(), hunt.snapshot.as_ref())
            .expect("a hunt that loads can be resumed")
            .catch_up(TICKS / 4);
    }
    live(&CONTENT, save.profile);
    true
}

pub fn replay(bytes: &[u8]) -> bool {
    let Ok(replay) = Replay::parse("replay.json", bytes) else { return false };
    let mut run = Run::watch(replay.clone()).expect("a replay that loads can be watched");
    (0..3 * TICKS).for_each(|_| _ = run.step());
    let mut resumed = Run::resume(replay, None).expect("and resumed");
    resumed.catch_up(TICKS / 4);
    Profile::default().claim(&CONTENT, &Settlement::of(run.battle(), &CONTENT));
    true
}

/// The file says which one it is, by its `$schema`.
pub fn rules(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let is_named = |file: &&&str| text.contains(&file.replace("rules/", "schemas/"));
    let file = Content::FILES.iter().find(is_named).unwrap_or(&Content::CAMPAIGN_FILE);
    let Some(content) = content_with(file, bytes) else { return false };
    let rounds = Vec::from_iter(content.campaign().plans().map(|plan| plan.id));
    live(
        &content,
        Profile::typical(&content, rounds[bytes.len() % rounds.len()], Difficulty::Normal),
    );
    true
}

/// A pack's file or code, or else its `pack.json` or a scene alone, which a fuzzer can change.
pub fn pack(bytes: &[u8]) -> bool {
    if let Ok(scene) = text_file::parse_json::<pack::SceneFile>("scene.json", bytes) {
        return scene.check("scene.json").is_ok();
    }
    let alone =
        |_| pack::Pack::read(|path| Ok((!path.starts_with(['s', 'm'])).then(|| bytes.to_vec())));
    let Ok(pack) = pack::Pack::from_file("fuzz.pack", bytes).or_else(alone) else { return false };
    let Ok(content) = CONTENT.with_pack(&pack.file) else { return false };
    assert_eq!(pack::Pack::from_file("again", &pack.to_zip().unwrap()).as_ref(), Ok(&pack));
    let gate = Point(500, 790);
    let layout =
        Layout::new(gate, vec![Zone::new(Point(500, 300), 40, vec![gate]); 64], vec![gate]);
    for plan in content.campaign().plans().take(3) {
        let setup = content
            .usual_setup(plan.id, Difficulty::Normal)
            .expect("a pack that loads can be set up");
        let pilot = Pilot::Bot(content.bot_skill(BotKind::Expert));
        let mut run = Run::new(setup, layout.clone(), 1, pilot).expect("and begun");
        (0..2 * TICKS).for_each(|_| _ = run.step());
    }
    true
}

/// A little of everything: the shops, a round, a hunt and the Grove.
fn live(content: &Content, mut profile: Profile) {
    profile.catch_up(content);
    BotKind::Casual.shop(&mut profile, content);
    let round = profile.frontier(content.campaign());
    let gate = Point(500, 790);
    let zones = vec![Zone::new(Point(500, 600), 60, vec![gate]); 64];
    let battles = [
        (
            content.setup(round, Difficulty::Normal, &profile.loadout(content, round)),
            Layout::new(gate, zones, vec![Point(420, 700)]),
        ),
        (
            content.hunt_setup(1, &profile.hunt_loadout(content, 1)),
            Layout::of_hunt(Terrain::new(vec![Chunk::new(1, Vec::new())])),
        ),
    ];
    for (setup, layout) in battles {
        let pilot = Pilot::Bot(content.bot_skill(BotKind::Casual));
        let Ok(mut run) = setup.and_then(|setup| Run::new(setup, layout, 1, pilot)) else {
            continue;
        };
        (0..TICKS).for_each(|_| _ = run.step());
        profile.claim(content, &Settlement::of(run.battle(), content));
    }
    Level::of(profile.xp(), content).progress();
    profile.honbaek(content);

    if profile.unlocks(content).grove {
        let glade = Glade::new(&[-260, 260, -420, 420], &[110]).unwrap();
        let mut grove = profile.grove().cloned().unwrap_or_else(|| Grove::new(content, 1));
        let on = Setting::new(content, &glade, &profile);
        for _ in 0..2 {
            (0..TICKS / 2).for_each(|_| _ = grove.step(on));
            grove.keep(on);
        }
        profile.keep_grove(content, &grove.hand_over());
    }
    assert!(Profile::parse("saved", profile.to_json().as_bytes()).is_ok());
}
