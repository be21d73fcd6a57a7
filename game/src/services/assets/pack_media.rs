//! A level pack's own pictures and music. They come from a stranger, so their size is known before
//! memory is spent on them.

use castle_rules::{
    Problem,
    pack::{OwnFile, Pack},
};
use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferResource};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;
use symphonia::{
    core::{
        audio::SampleBuffer, codecs::Decoder, errors::Error, formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

/// In pixels.
pub const LONGEST_SIDE: u32 = 2048;
const MOST_PIXELS: u64 = 16 << 20;
const LONGEST_SECONDS: usize = 240;

/// It has read no more than the header.
fn decoder<'a>(file: &OwnFile, bytes: &'a [u8]) -> Result<impl ImageDecoder + use<'a>, Problem> {
    let format = image::guess_format(bytes).ok();
    let format = format.filter(|it| matches!(it, ImageFormat::Png | ImageFormat::Jpeg));
    let format = format.ok_or_else(|| Problem::new(file, "it is no PNG or JPEG"))?;
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(bytes), format), image::Limits::default());
    // A header may hold a packed colour profile.
    limits.max_alloc = Some(48 << 20);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(|error| Problem::new(file, error))?;
    let (width, height) = decoder.dimensions();
    if !(1..=LONGEST_SIDE).contains(&width) || !(1..=LONGEST_SIDE).contains(&height) {
        let cause = format!("it is {width} by {height} pixels; the limit is {LONGEST_SIDE} a side");
        return Err(Problem::new(file, cause));
    }
    Ok(decoder)
}

pub fn check_picture_sizes(pack: &Pack) -> Result<(), Problem> {
    let mut pixels = 0;
    for file in pack.pictures() {
        let (width, height) = decoder(file, pack.bytes(file))?.dimensions();
        pixels += u64::from(width * height);
        if pixels > MOST_PIXELS {
            let cause = format!("a pack's pictures may have {MOST_PIXELS} pixels in all");
            return Err(Problem::new(file, cause));
        }
    }
    Ok(())
}

/// The right way up, as a phone's photo only says which way that is.
pub fn upright(mut decoder: impl ImageDecoder) -> image::ImageResult<DynamicImage> {
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

pub fn decode_picture(file: &OwnFile, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let picture = upright(decoder(file, bytes)?).map_err(|error| Problem::new(file, error))?;
    Ok(picture.into_rgba8())
}

/// The engine's own reader would go on for as long as a file says.
pub fn decode_tune(file: &OwnFile, bytes: &[u8]) -> Result<SoundBufferResource, Problem> {
    let damaged = |error: Error| {
        Problem::new(file, format!("it is no Ogg Vorbis file, or is damaged ({error})"))
    };
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let gapless =
        symphonia::core::formats::FormatOptions { enable_gapless: true, ..Default::default() };
    let mut reader = OggReader::try_new(stream, &gapless).map_err(damaged)?;
    let track = reader.default_track().ok_or(Error::Unsupported("no track")).map_err(damaged)?;
    let (id, params) = (track.id, track.codec_params.clone());
    let (Some(rate @ 8_000..=48_000), Some(channel_count @ 1..=2)) =
        (params.sample_rate, params.channels.map(|it| it.count()))
    else {
        return Err(Problem::new(file, "it must be mono or stereo, at 8 to 48 kHz"));
    };
    if !params.extra_data.as_deref().is_some_and(super::vorbis_header::has_modest_codebooks) {
        return Err(damaged(Error::DecodeError("its header")));
    }
    let mut decoder = VorbisDecoder::try_new(&params, &Default::default()).map_err(damaged)?;
    let (sample_rate, mut samples) = (rate as usize, Vec::new());
    // The reader reports the end of the file as an error.
    while let Ok(packet) = reader.next_packet() {
        if packet.track_id() == id {
            let block = decoder.decode(&packet).map_err(damaged)?;
            let mut interleaved = SampleBuffer::<f32>::new(block.capacity() as u64, *block.spec());
            interleaved.copy_interleaved_ref(block);
            // A damaged file must not be louder than a sound one.
            let tame = |it: &f32| if it.is_nan() { 0.0 } else { it.clamp(-1.0, 1.0) };
            samples.extend(interleaved.samples().iter().map(tame));
        }
        if samples.len() > LONGEST_SECONDS * sample_rate * channel_count {
            return Err(Problem::new(file, format!("a tune may last {LONGEST_SECONDS} s at most")));
        }
    }
    if samples.len() < sample_rate * channel_count {
        return Err(Problem::new(file, "a tune must last a second at least"));
    }
    let buffer = SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count, samples });
    buffer
        .map(SoundBufferResource::new_embedded)
        .map_err(|_| Problem::new(file, "it cannot be played"))
}
