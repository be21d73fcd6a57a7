//! Names the data folder that the program carries, and has it carried again when a file is added.
//! For Windows it also gives the file its icon and version.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let checkouts =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../data");
    let folder = env::var_os("CASTLE_DEFENSE_DATA").map_or(checkouts, PathBuf::from);
    println!("cargo::rerun-if-env-changed=CASTLE_DEFENSE_DATA");
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rustc-env=CARRIED_DATA={}", folder.display());
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        describe_to_windows(&fs::read(folder.join("icon.png"))?)?;
    }
    Ok(())
}

fn describe_to_windows(png: &[u8]) -> io::Result<()> {
    /// An icon file of one picture, 256 pixels square at 32 bits. Its length and its start follow.
    const HEADER: [u8; 14] = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let place = [png.len(), HEADER.len() + 8].map(|it| (it as u32).to_le_bytes());
    let icon = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("icon.ico");
    fs::write(&icon, [&HEADER, place.as_flattened(), png].concat())?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Castle Defense")
        .set("FileDescription", "Castle Defense")
        .compile()
}
