//! The engine takes a quarter of an hour to compile, so no command may need a second build of it.

use std::{collections::BTreeSet, process::Command};

/// Each library that is linked in, with its features.
fn libraries(selection: &str) -> BTreeSet<String> {
    let flags = "tree --locked --edges normal,dev,no-proc-macro --prefix none --format {p}|{f}";
    let output =
        Command::new(env!("CARGO")).args(flags.split(' ')).arg(selection).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    tree.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
fn every_package_turns_on_the_same_features_as_the_whole_workspace() {
    let whole = libraries("--workspace");
    for package in ["executor", "editor", "xtask", "castle-game"] {
        let own = libraries(&format!("--package={package}"));
        let odd: Vec<_> = own.difference(&whole).collect();
        assert!(odd.is_empty(), "for {package}, add to engine-features what these lack: {odd:?}");
    }
}
