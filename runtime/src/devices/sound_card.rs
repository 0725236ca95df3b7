//! The default output device, which pulls from a mixer on a thread of SDL's.

use sdl3_sys::audio::*;
use sdl3_sys::init::SDL_INIT_AUDIO;
use std::ffi::{c_int, c_void};

use talus_shell::{SAMPLE_RATE, SampleSource, SoundOutput};

/// It is silent until it is started.
#[derive(Default)]
pub struct SoundCard(Option<Stream>);

struct Stream {
    stream: *mut SDL_AudioStream,
    source: *mut SampleSource,
}

unsafe extern "C" fn feed(source: *mut c_void, stream: *mut SDL_AudioStream, wanted_bytes: c_int, _: c_int) {
    let mut samples = [0.0_f32; 1024];
    let mut frames_left = (wanted_bytes.max(0) as usize).div_ceil(8);
    while frames_left > 0 {
        let part = &mut samples[..2 * frames_left.min(512)];
        frames_left -= part.len() / 2;
        // SAFETY: `source` lives until the stream is destroyed, and only this callback uses it meanwhile.
        unsafe {
            (*source.cast::<SampleSource>())(part);
            SDL_PutAudioStreamData(stream, part.as_ptr().cast(), size_of_val(part) as c_int);
        }
    }
}

impl SoundOutput for SoundCard {
    fn start(&mut self, source: SampleSource) -> bool {
        self.0 = Stream::open(source);
        self.0.is_some()
    }
}

impl Stream {
    fn open(source: SampleSource) -> Option<Self> {
        super::start(SDL_INIT_AUDIO).then_some(())?;
        let format = SDL_AudioSpec { format: SDL_AUDIO_F32, channels: 2, freq: SAMPLE_RATE as c_int };
        let source = Box::into_raw(Box::new(source));
        // SAFETY: SDL copies the format, `drop` frees the source after the stream, and both calls take a null stream.
        unsafe {
            let stream =
                SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, Some(feed), source.cast());
            Some(Self { stream, source }).filter(|_| SDL_ResumeAudioStreamDevice(stream))
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: destroying the stream waits for its callback, after which nothing points to the source.
        unsafe {
            SDL_DestroyAudioStream(self.stream);
            drop(Box::from_raw(self.source));
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// SDL silently leaves out the drivers whose headers are missing when it is built.
    #[test]
    fn the_real_audio_drivers_are_built_in() {
        // SAFETY: each index is in range, and gives a constant string.
        let name = |index| unsafe { std::ffi::CStr::from_ptr(SDL_GetAudioDriver(index)) };
        // SAFETY: it takes no arguments, and needs no set-up.
        let drivers: Vec<_> = (0..unsafe { SDL_GetNumAudioDrivers() }).map(name).collect();
        assert!(drivers.contains(&c"alsa") && drivers.contains(&c"pulseaudio"), "{drivers:?}");
    }
}
