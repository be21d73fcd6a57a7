//! In a binary of its own, because it replaces the allocator.

use castle_rules::{Battle, Command, Content, Difficulty, Layout, Point, Problem, RoundId, Zone};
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

#[test]
fn no_tick_of_the_largest_round_allocates() {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data");
    let read =
        |file: &str| std::fs::read(format!("{data}/{file}")).map_err(|e| Problem::new(file, e));
    let setup = Content::parse(read).unwrap().setup(RoundId::new(8, 10), Difficulty::Classic);
    let gate = Point(500, 790);
    let layout = Layout::new(gate, vec![Zone::new(Point(500, 330), 60, vec![gate]); 5], Vec::new());
    let mut battle = Battle::new(setup.unwrap(), layout, 1).unwrap();

    let before = ALLOCATIONS.get();
    while battle.outcome().is_none() {
        let x = if battle.tick().is_multiple_of(8) { 500 } else { 0 };
        battle.step(&[Command::GodMode(true), Command::Tap(Point(x, 500))]);
    }
    assert_eq!(ALLOCATIONS.get(), before);
    assert!(battle.kills() > 100 && battle.arrivals() > 100);
}
