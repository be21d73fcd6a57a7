//! A pack as one file, which is a zip, and as a code, which is that file as text.

use super::{PACK_FILE, Pack, check_limits};
use crate::Problem;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::io::{Cursor, Read, Write};
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

const MAX_PACK_BYTES: usize = 16 << 20;
const CODE_START: &str = "castle1-";
/// Browsers take longer links, but not every program that passes one on.
const MAX_CODE_LENGTH: usize = 32_000;

impl Pack {
    /// A zip, or a text that holds a code. `name` is for messages.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MAX_PACK_BYTES {
            return Err(too_large(name));
        }
        if bytes.starts_with(b"PK") {
            return Self::from_zip(name, bytes);
        }
        let text = crate::text_file::decode(name, bytes).unwrap_or_default();
        Self::from_zip(name, &bytes_of_code(name, &text)?)
    }

    fn from_zip(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |error: ZipError| {
            Problem::new(name, format!("it is no level pack, or is damaged or cut short ({error})"))
        };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check_limits(name, 0, zip.len(), 0)?;
        let mut total = 0usize;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let path = entry.name().replace('\\', "/");
            let leads_out =
                path.starts_with('/') || path.contains(':') || path.split('/').any(|it| it == "..");
            if leads_out || entry.is_symlink() {
                return Err(Problem::new(
                    name,
                    format!("its file {path:.80?} leads out of the pack"),
                ));
            }
            total = total.saturating_add(entry.size().try_into().unwrap_or(usize::MAX));
            check_limits(name, 0, 0, total)?;
        }

        // Zipping a pack's folder by hand puts that folder round its files.
        let names = Vec::from_iter(zip.file_names().map(|it| it.replace('\\', "/")));
        let roots = names.iter().filter_map(|it| it.strip_suffix(PACK_FILE));
        let root = roots.filter(|it| it.is_empty() || it.ends_with('/')).min_by_key(|it| it.len());
        let root = root.ok_or_else(|| Problem::new(name, format!("it holds no {PACK_FILE}")))?;
        Self::read(|path| {
            let Some(index) = names.iter().position(|it| it.strip_prefix(root) == Some(path))
            else {
                return Ok(None);
            };
            let (entry, mut bytes) = (zip.by_index(index).map_err(damaged)?, Vec::new());
            // The stated size is within the limit, but may be a lie.
            let size = entry.size();
            entry.take(size + 1).read_to_end(&mut bytes).map_err(|it| damaged(it.into()))?;
            if bytes.len() as u64 != size {
                return Err(Problem::new(path, "it is not of the size that the pack states"));
            }
            Ok(Some(bytes))
        })
    }

    /// The same files always give the same bytes.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        let write = || {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in &self.files {
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            Ok::<_, ZipError>(zip.finish()?.into_inner())
        };
        let bytes = write().map_err(|error| Problem::new(PACK_FILE, error))?;
        if bytes.len() > MAX_PACK_BYTES { Err(too_large(self.file.id.as_str())) } else { Ok(bytes) }
    }

    /// It is safe in a link.
    pub fn to_code(&self) -> Result<String, Problem> {
        let refuse =
            |cause: &str| Problem::new(&self.file.id, format!("{cause}; send it as a file"));
        if !(self.pictures().is_empty() && self.tunes().is_empty()) {
            return Err(refuse("a pack with pictures or music of its own has no code"));
        }
        let code = CODE_START.to_owned() + &URL_SAFE_NO_PAD.encode(self.to_zip()?);
        if code.len() > MAX_CODE_LENGTH {
            return Err(refuse(&format!("its code would be over {MAX_CODE_LENGTH} characters")));
        }
        Ok(code)
    }
}

fn too_large(name: &str) -> Problem {
    Problem::new(name, format!("it is larger than a pack's limit of {} MiB", MAX_PACK_BYTES >> 20))
}

/// The zip in a code. That may stand in a link or a sentence, and be broken into lines.
fn bytes_of_code(name: &str, text: &str) -> Result<Vec<u8>, Problem> {
    let refuse = |cause: &str| Problem::new(name, cause);
    let (_, rest) = (text.split_once(CODE_START)).ok_or_else(|| {
        refuse("it is no level pack, and holds no code that starts with castle1-")
    })?;
    let is_letter = |c: &u8| c.is_ascii_alphanumeric() || matches!(c, b'-' | b'_');
    let letters = rest.bytes().filter(|c| !c.is_ascii_whitespace()).take_while(is_letter);
    let mut letters = Vec::from_iter(letters.take(MAX_CODE_LENGTH + 1));
    if letters.len() > MAX_CODE_LENGTH {
        return Err(refuse(&format!("a code has {MAX_CODE_LENGTH} characters at most")));
    }
    // Words after the code become bytes after the zip's end, which its reader passes over.
    letters.resize(letters.len().next_multiple_of(4), b'A');
    URL_SAFE_NO_PAD.decode(letters).map_err(|error| refuse(&error.to_string()))
}
