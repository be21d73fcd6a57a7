//! A tune that is decoded as it plays, and so takes the memory of its file, a fifteenth of its samples'.
//! It goes round by itself: the engine's own loop would play the padding of the last Vorbis block.

use fyrox_sound::{buffer::RawStreamingDataSource, error::SoundError};
use std::{fmt, io::Cursor, sync::Arc, time::Duration};
use symphonia::{
    core::{
        audio::SampleBuffer,
        codecs::Decoder,
        errors::Error,
        formats::{FormatOptions, FormatReader},
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub struct MusicStream {
    file: Arc<[u8]>,
    pass: Pass,
    /// What is left of the last packet.
    samples: std::vec::IntoIter<f32>,
    /// In samples of one channel.
    length: usize,
}

/// Once through the file.
struct Pass {
    reader: OggReader,
    decoder: VorbisDecoder,
}

impl Pass {
    fn new(file: &Arc<[u8]>) -> Result<Self, Error> {
        let stream =
            MediaSourceStream::new(Box::new(Cursor::new(file.clone())), Default::default());
        let gapless = FormatOptions { enable_gapless: true, ..Default::default() };
        let reader = OggReader::try_new(stream, &gapless)?;
        let track = reader.default_track().ok_or(Error::Unsupported("no track"))?;
        Ok(Self {
            decoder: VorbisDecoder::try_new(&track.codec_params, &Default::default())?,
            reader,
        })
    }

    /// `None` at the end, which the reader reports as an error.
    fn next_packet(&mut self) -> Option<Result<Vec<f32>, Error>> {
        let packet = self.reader.next_packet().ok()?;
        Some(self.decoder.decode(&packet).map(|block| {
            let mut interleaved = SampleBuffer::new(block.capacity() as u64, *block.spec());
            interleaved.copy_interleaved_ref(block);
            interleaved.samples().to_vec()
        }))
    }
}

impl MusicStream {
    /// It reads the whole file, so that a damaged one is refused now and not as it plays.
    pub fn new(file: Vec<u8>) -> Result<Self, String> {
        let (file, damaged) = (file.into(), |error| format!("it cannot be loaded: {error}"));
        let pass = Pass::new(&file).map_err(damaged)?;
        let mut stream = Self { file, pass, samples: Vec::new().into_iter(), length: 0 };
        while let Some(packet) = stream.pass.next_packet() {
            stream.length += packet.map_err(damaged)?.len() / stream.channel_count().max(1);
        }
        match () {
            _ if stream.length == 0 || stream.sample_rate() == 0 => Err("it holds no sound".into()),
            _ if stream.channel_count() > 2 => Err("it must be mono or stereo".into()),
            _ => Ok(stream),
        }
    }
}

impl Iterator for MusicStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            match self.pass.next_packet() {
                Some(packet) => self.samples = packet.ok()?.into_iter(),
                None => self.pass = Pass::new(&self.file).ok()?,
            }
        }
        self.samples.next()
    }
}

impl RawStreamingDataSource for MusicStream {
    fn sample_rate(&self) -> usize {
        self.pass.decoder.codec_params().sample_rate.unwrap_or(0) as usize
    }

    fn channel_count(&self) -> usize {
        self.pass.decoder.codec_params().channels.map_or(0, |it| it.count())
    }

    /// A tune is only ever started from its beginning.
    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        self.pass = Pass::new(&self.file).map_err(|_| SoundError::UnsupportedFormat)?;
        self.samples = Vec::new().into_iter();
        Ok(())
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.length
    }
}

impl fmt::Debug for MusicStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MusicStream").field("length", &self.length).finish_non_exhaustive()
    }
}
