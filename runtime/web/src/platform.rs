//! The shell's platform, made of what the page offers.

use std::any::Any;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{Desync, Terms};
use talus_shell::{
    Clipboard, Connection, FADE, Hosting, Hub, InFrame, Invitation, Inviting, Listen, NetError, Platform, SoundFile,
    Speakers, Storage, Transport,
};
use talus_sim::{Settings, Start};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of this name in `page/services.js`.
    pub type Services;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Services, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Services, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn copy(this: &Services, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Services) -> Option<String>;
    #[wasm_bindgen(method)]
    fn download(this: &Services, text: &str);
    #[wasm_bindgen(method, getter)]
    fn sound(this: &Services) -> Sound;

    /// The class of this name in `page/sound.js`.
    type Sound;

    #[wasm_bindgen(method)]
    fn effect(this: &Sound, id: usize, file: &[u8], gain: f32, pan: f32);
    #[wasm_bindgen(method)]
    fn music(this: &Sound, file: Option<&[u8]>, gain: f32, fade_seconds: f32);
    #[wasm_bindgen(method, js_name = setMusicGain)]
    fn set_music_gain(this: &Sound, gain: f32);

    #[wasm_bindgen(js_name = showFailure)]
    pub(crate) fn show_failure(message: &str);
    #[wasm_bindgen(catch, js_name = keepForAReload)]
    fn keep_for_a_reload(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = keptBeforeTheReload)]
    fn kept_before_the_reload() -> Result<Option<String>, JsValue>;
}

/// The browser's local storage, which other games of the same site share.
struct LocalStorage {
    services: Rc<Services>,
    prefix: String,
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or turned off")
}

impl Storage for LocalStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        self.services.read(&self.place(name)).map_err(refused)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.services.write(&self.place(name), Some(text)).map_err(refused)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let mut spare = format!("{name}-set-aside");
        while self.read(&spare)?.is_some() {
            spare.push('+');
        }
        let text = self.read(name)?.unwrap_or_default();
        self.write(&spare, &text)?;
        self.services.write(&self.place(name), None).map_err(refused)?;
        Ok(self.place(&spare))
    }

    /// A browser has no lock that can be taken without waiting. A save is read and written within one task.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        format!("{}/{name}", self.prefix)
    }
}

/// The browser decodes and mixes on a thread of its own, so a slow frame cannot be heard.
struct WebAudio {
    sound: Sound,
    /// The page knows an effect's file by its address, so each must stay where it is.
    kept: BTreeMap<usize, SoundFile>,
}

impl Speakers for WebAudio {
    fn effect(&mut self, _: &str, file: &SoundFile, gain: f32, pan: f32) {
        let id = Arc::as_ptr(file).addr();
        self.kept.insert(id, file.clone());
        self.sound.effect(id, file, gain, pan);
    }

    fn music(&mut self, file: Option<&SoundFile>, gain: f32) {
        self.sound.music(file.map(|file| &file[..]), gain, FADE.as_secs_f32());
    }

    fn set_music_gain(&mut self, gain: f32) {
        self.sound.set_music_gain(gain);
    }
}

struct PageClipboard(Rc<Services>);

impl Clipboard for PageClipboard {
    /// The browser answers later, so the page shows the outcome itself.
    fn copy(&mut self, text: &str) -> bool {
        self.0.copy(text);
        false
    }

    fn paste(&mut self) -> Option<String> {
        self.0.paste()
    }
}

struct Browser;

/// What a browser gets for an address.
struct Refused;

impl Connection for Refused {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        Err(NetError::NeedsInvitation)
    }

    fn read(&mut self, _: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        Err(io::ErrorKind::NotConnected.into())
    }

    fn write(&mut self, _: &mut VecDeque<u8>) -> io::Result<()> {
        Err(io::ErrorKind::NotConnected.into())
    }
}

impl Transport for Browser {
    fn has_addresses(&self) -> bool {
        false
    }

    fn connect(&self, _: &str, _: Duration) -> Box<dyn Connection> {
        Box::new(Refused)
    }

    fn follow(&self, invitation: &Invitation, pause: Duration) -> Box<dyn Connection> {
        talus_invite::follow(invitation, pause)
    }

    fn host(&self, _: Listen, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError> {
        Ok(Box::new(InFrame::new(terms, start)))
    }

    fn invite(&self, hub: &Hub, relay: &str) -> Box<dyn Inviting> {
        talus_invite::invite(hub, relay)
    }

    fn report(&self, _: &Desync, _: &Terms) -> io::Result<String> {
        Err(io::Error::other("a browser has no folder for it"))
    }

    /// Where storage is turned off, a player who reloads joins as a newcomer.
    fn keep_for_a_reload(&self, text: &str) {
        _ = keep_for_a_reload(text);
    }

    fn kept_before_the_reload(&self) -> Option<String> {
        kept_before_the_reload().ok()?
    }
}

pub(crate) fn of(services: Services, settings: &Settings) -> Platform {
    let services = Rc::new(services);
    let prefix = if settings.id.is_empty() {
        format!("talus-{}", settings.title)
    } else {
        format!("talus-games/{}", settings.id)
    };
    Platform {
        storage: Box::new(LocalStorage { services: services.clone(), prefix }),
        speakers: Some(Box::new(WebAudio { sound: services.sound(), kept: BTreeMap::new() })),
        clipboard: Box::new(PageClipboard(services.clone())),
        download: Some(Box::new(move |text| services.download(text))),
        transport: Arc::new(Browser),
        on_achievement: Box::new(|_| {}),
    }
}
