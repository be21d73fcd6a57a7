//! Names the data folder that the program carries, and has it carried again when a file is added.

use std::{env, path::PathBuf};

fn main() {
    let checkouts =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../data");
    let folder = env::var_os("CASTLE_DEFENSE_DATA").map_or(checkouts, PathBuf::from);
    println!("cargo::rerun-if-env-changed=CASTLE_DEFENSE_DATA");
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rustc-env=CARRIED_DATA={}", folder.display());
}
