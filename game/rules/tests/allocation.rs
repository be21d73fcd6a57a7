//! In a binary of its own, because it replaces the allocator.

use castle_rules::{
    Battle, Bot, BotKind, Chunk, Command, Content, Difficulty, Event, Layout, PickupKind, Point,
    Problem, RoundId, Terrain, Zone,
};
use std::{
    alloc::{self, GlobalAlloc, System},
    cell::Cell,
};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: alloc::Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: alloc::Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// `over` is a folder of `test-data/` whose files come first.
fn content(over: &str) -> Content {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-data");
    let read = |file: &str| {
        let bytes = std::fs::read(format!("{data}/{over}/{file}"));
        bytes
            .or_else(|_| std::fs::read(format!("{data}/{file}")))
            .map_err(|e| Problem::new(file, e))
    };
    Content::parse(read).unwrap()
}

fn largest_round(difficulty: Difficulty, rules: &str) -> Battle {
    let setup = content(rules).usual_setup(RoundId::new(8, 10), difficulty);
    let (gate, mounts) = (Point(500, 790), vec![Point(420, 560)]);
    let layout = Layout::new(gate, vec![Zone::new(Point(500, 330), 60, vec![gate]); 5], mounts);
    Battle::new(setup.unwrap(), layout, 1).unwrap()
}

#[test]
fn no_tick_of_the_largest_round_allocates() {
    for (difficulty, rules) in
        [(Difficulty::Classic, "."), (Difficulty::Normal, "."), (Difficulty::Normal, "waves")]
    {
        let mut battle = largest_round(difficulty, rules);
        let before = ALLOCATIONS.get();
        while battle.outcome().is_none() {
            let at = Point(if battle.tick().is_multiple_of(8) { 500 } else { 0 }, 500);
            let card = Command::Card((battle.tick() % 3) as u8, at);
            battle.step(&[
                Command::GodMode(true),
                Command::Tap(at),
                card,
                Command::Soul(at),
                Command::Summon(at),
                Command::Flick(at, Point(1, -2)),
                Command::CallWave,
            ]);
        }
        assert_eq!(ALLOCATIONS.get(), before, "{difficulty}");
        assert!(battle.kills() > 100 && (battle.arrivals() > 100 || battle.combat().is_some()));
    }
}

#[test]
fn a_hunt_allocates_only_for_a_level_or_a_chest() {
    let content = content(".");
    let layout = Layout::of_hunt(Terrain::new(vec![Chunk::new(1, Vec::new())]));
    let mut battle = Battle::new(content.usual_hunt_setup(6).unwrap(), layout, 1).unwrap();
    let mut bot = Bot::new(content.bot_skill(BotKind::Casual), 1);
    while battle.tick() < 12 * 3600 {
        let mut commands = vec![Command::GodMode(true)];
        bot.act(&battle, &mut commands);
        let (before, level) = (ALLOCATIONS.get(), battle.hunt().unwrap().build.level);
        let rearms = battle.step(&commands).iter().any(|event| {
            matches!(event, Event::Raised { .. } | Event::PickedUp { kind: PickupKind::Chest, .. })
        });
        let rearms = rearms || battle.hunt().unwrap().build.level > level;
        assert!(rearms || ALLOCATIONS.get() == before, "tick {}", battle.tick());
    }
    assert!(battle.kills() > 2000);
}
