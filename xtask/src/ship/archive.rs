//! Archives with fixed dates, so that the same files always give the same bytes.

use super::Files;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub fn tar_gz(files: &Files, executable: &str) -> Result<Vec<u8>> {
    /// Some tools take a date of zero for a mistake.
    const YEAR_2000: u64 = 946_684_800;
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path == executable { 0o755 } else { 0o644 });
        header.set_mtime(YEAR_2000);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    gzip(&archive.into_inner()?)
}
