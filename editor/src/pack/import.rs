//! A designer's own pictures and tunes.

use castle_game::tooling::{LONGEST_SIDE, decode_tune, read_file, upright, write_into};
use castle_rules::pack::OwnFile;
use image::{ImageFormat, ImageReader, imageops::FilterType};
use std::{fs, io::Cursor, path::Path};

/// Those in the pack's folder, however they got there.
pub fn own_files(folder: &Path) -> Vec<OwnFile> {
    let listed = |within: &'static str| {
        let entries = fs::read_dir(folder.join(within)).into_iter().flatten().flatten();
        entries.filter_map(move |it| {
            OwnFile::try_from(format!("{within}/{}", it.file_name().to_str()?)).ok()
        })
    };
    let mut files =
        Vec::from_iter([OwnFile::PICTURES, OwnFile::MUSIC].into_iter().flat_map(listed));
    files.sort();
    files
}

/// Copies it into the pack, in a form that a pack can hold, and never over another file.
pub fn add_file(folder: &Path, source: &Path) -> Result<OwnFile, String> {
    let ending = source.extension().unwrap_or_default().to_ascii_lowercase();
    let read = || read_file(source).map_err(|problem| problem.to_string());
    let (within, ending, bytes) = match ending.to_str().unwrap_or_default() {
        "ogg" => (OwnFile::MUSIC, "ogg", read()?),
        "svg" => (
            OwnFile::PICTURES,
            "png",
            bakery::art::bake_drawing(source, 1600).map_err(|it| format!("{it:#}"))?,
        ),
        "png" | "jpg" | "jpeg" => {
            let (ending, bytes) =
                fitted(read()?).map_err(|it| format!("{}: {it}", source.display()))?;
            (OwnFile::PICTURES, ending, bytes)
        }
        _ => return Err("Choose a PNG, JPEG, SVG or Ogg Vorbis file.".into()),
    };
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String =
        stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect();
    let names = (1..).map(|number| match number {
        1 => format!("{within}/{stem}.{ending}"),
        _ => format!("{within}/{stem}-{number}.{ending}"),
    });
    let is_free = |name: &String| !fs::read(folder.join(name)).is_ok_and(|other| other != bytes);
    let file = OwnFile::try_from(names.into_iter().find(is_free).unwrap_or_default())?;
    if !file.is_picture() {
        decode_tune(&file, &bytes).map_err(|problem| problem.to_string())?;
    }
    write_into(folder, file.as_str(), &bytes).map_err(|problem| problem.to_string())?;
    Ok(file)
}

/// As it is if it is small enough, with the ending that suits it.
fn fitted(bytes: Vec<u8>) -> image::ImageResult<(&'static str, Vec<u8>)> {
    let format = image::guess_format(&bytes)?;
    let picture = upright(ImageReader::with_format(Cursor::new(&bytes), format).into_decoder()?)?;
    let (ending, wanted) =
        if format == ImageFormat::Jpeg { ("jpg", format) } else { ("png", ImageFormat::Png) };
    let side = picture.width().max(picture.height());
    if side <= LONGEST_SIDE && format == wanted {
        return Ok((ending, bytes));
    }
    let (side, mut file) = (side.min(LONGEST_SIDE), Cursor::new(Vec::new()));
    picture.resize(side, side, FilterType::Triangle).write_to(&mut file, wanted)?;
    Ok((ending, file.into_inner()))
}
