//! `web`: the static site, and the same as a zip.

use super::{archive, megabytes, server::Server, site::Site, write};
use crate::output::Output;
use anyhow::{Context, Result};
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct WebFlags {
    /// The site's folder. The zip goes beside it, as DIR.zip [default: this checkout's dist/web]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then serve it on localhost, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 4000, requires = "serve")]
    port: u16,
}

pub fn run(data: &Path, flags: &WebFlags, output: Output) -> Result<()> {
    // The build takes minutes, so whatever can be refused is refused before it.
    let folder = flags.out.clone().unwrap_or_else(|| crate::checkout().join("dist/web"));
    Site::check_folder(&folder)?;
    let project = crate::check::checked_project(data)?;
    let server = flags.serve.then(|| Server::bind(flags.port)).transpose()?;
    let folder = fs::create_dir_all(&folder)
        .and_then(|()| folder.canonicalize())
        .with_context(|| format!("{} cannot be made", folder.display()))?;

    let site = Site::build(data, &project)?;
    site.write_to(&folder)?;
    let zip = folder.with_added_extension("zip");
    write(&zip, &archive::zip(&site.files)?)?;

    let ((first, all), address) = (site.sizes(), server.as_ref().map(Server::address));
    let mut text = format!(
        "The site is in {}, and zipped for itch.io in {}.\nGzipped, it is {} up to the title and {} in all.",
        folder.display(),
        zip.display(),
        megabytes(first),
        megabytes(all)
    );
    text.extend(address.iter().map(|address| format!("\nPlay it at {address} (Ctrl+C stops).")));
    let answer = json!({
        "site": folder,
        "zip": zip,
        "release": site.release,
        "gzipped_before_title": first,
        "gzipped_total": all,
        "url": address,
    });
    output.print(&answer, &text)?;
    if let Some(server) = &server {
        server.run(&site);
    }
    Ok(())
}
