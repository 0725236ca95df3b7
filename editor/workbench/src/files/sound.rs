//! Whether a sound will play. The mixer's own library reads through it, without decoding the samples.

use super::read_bytes;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;
use talus_document::Error;

const LARGEST_SOUND: u64 = 256 << 20;
const UNREADABLE: &str = "this is not a whole WAV (PCM), Ogg Vorbis or MP3 file";
const CUT_SHORT: &str = "this sound is cut short; copy or export it again";

pub(super) fn read_sound(path: &Path) -> Result<Arc<Vec<u8>>, Error> {
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > LARGEST_SOUND) {
        return Err(Error::new(path, "the sound is too large; the limit is 256 MiB"));
    }
    let bytes = read_bytes(path)?;
    check(&bytes).map_err(|cause| Error::new(path, cause))?;
    Ok(Arc::new(bytes))
}

fn check(bytes: &[u8]) -> Result<(), String> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let probed = symphonia::default::get_probe().probe(&Hint::new(), source, Default::default(), Default::default());
    let mut reader = probed.or(Err(UNREADABLE))?;
    let track = reader.default_track(TrackType::Audio).ok_or(UNREADABLE)?.clone();
    let audio = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(UNREADABLE)?;
    symphonia::default::get_codecs().make_audio_decoder(audio, &Default::default()).or(Err(UNREADABLE))?;
    let channels = audio.channels.as_ref().map_or(1, |channels| channels.count());
    if channels > 2 {
        return Err(format!("this sound has {channels} channels; export it in mono or stereo"));
    }
    let mut frames = 0;
    while let Some(packet) = reader.next_packet().or(Err(CUT_SHORT))? {
        frames += packet.dur.get();
    }
    match track.num_frames {
        _ if bytes.starts_with(b"OggS") && !has_last_ogg_page(bytes) => Err(CUT_SHORT.into()),
        // An MP3 file need not state its length, which is then only estimated.
        _ if audio.codec == CODEC_ID_MP3 && frames > 0 => Ok(()),
        Some(0) => Err("this sound is empty".into()),
        Some(declared) if frames >= declared => Ok(()),
        _ => Err(CUT_SHORT.into()),
    }
}

/// Ogg has no length in its header. Instead a flag marks its last page.
fn has_last_ogg_page(bytes: &[u8]) -> bool {
    const IS_LAST: u8 = 4;
    bytes.windows(6).rfind(|header| header.starts_with(b"OggS\0")).is_some_and(|header| header[5] & IS_LAST != 0)
}
