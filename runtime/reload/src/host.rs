//! The editor's side of the table: a [`Game`] like any other. A panic in the library is raised again here, with its
//! message as a `String`, so callers catch it as they would the built-in game's.

use crate::wire::{ContentPatch, FramePatch, Handle, OwnedView, Question, Request, encode};
use crate::{Table, VERSION};
use serde::de::DeserializeOwned;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use talus_sim::*;

/// Playing, scrubbing, the trail and the playtests may each be at another revision.
const REMEMBERED_CONTENTS: usize = 8;

/// A state or a content in the library, which goes when this does.
struct Held(&'static Table, Handle);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.exchange(&Request::Forget(self.1));
    }
}

impl Table {
    fn exchange(&self, request: &Request) -> Vec<u8> {
        unsafe extern "C" fn copy(destination: *mut c_void, bytes: *const u8, length: usize) {
            // SAFETY: `destination` is the vector below, and the library passes a slice.
            unsafe { (*destination.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(bytes, length)) }
        }
        let request = encode(request);
        let mut answer = Vec::<u8>::new();
        // SAFETY: the version was checked on loading, and both buffers outlive the call.
        unsafe { (self.call)(request.as_ptr(), request.len(), copy, (&raw mut answer).cast()) };
        answer
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> T {
        let answer: Result<T, String> = postcard::from_bytes(&self.exchange(request)).expect("the versions are equal");
        answer.unwrap_or_else(|message| std::panic::resume_unwind(Box::new(message)))
    }
}

struct Library {
    table: &'static Table,
    catalogue: Catalogue,
    /// The one that was used last is first.
    contents: Mutex<VecDeque<(Content, Arc<Held>)>>,
    images: Mutex<Arc<Images>>,
}

impl Library {
    /// Comparing contents is quick, since it skips all that they share.
    fn send(&self, content: &Content) -> Arc<Held> {
        let mut contents = self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        let known = contents.iter().position(|(known, _)| known == content).and_then(|index| contents.remove(index));
        let entry = known.unwrap_or_else(|| {
            let base = contents.front();
            let patch = Box::new(ContentPatch::between(base.map(|(content, _)| content), content));
            let handle = self.table.ask(&Request::NewContent { base: base.map(|(_, held)| held.1), patch });
            (content.clone(), Arc::new(Held(self.table, handle)))
        });
        contents.truncate(REMEMBERED_CONTENTS - 1);
        contents.push_front(entry);
        contents[0].1.clone()
    }
}

struct LoadedReader(&'static Table);

impl std::fmt::Debug for LoadedReader {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("LoadedReader")
    }
}

impl ScriptReader for LoadedReader {
    /// Scripts are read where nothing catches a panic, so one becomes a fault of each.
    fn read(&self, files: &[ScriptFile]) -> Vec<(ScriptOutline, Vec<ScriptFault>)> {
        let answer = postcard::from_bytes(&self.0.exchange(&Request::ReadScripts(files.into())));
        let answer: Result<_, String> = answer.expect("the versions are equal");
        answer.unwrap_or_else(|message| {
            let fault = ScriptFault { line: 1, cause: format!("the game's code panicked: {message}"), is_error: true };
            files
                .iter()
                .map(|file| (ScriptOutline { class: file.class().into(), ..Default::default() }, vec![fault.clone()]))
                .collect()
        })
    }
}

pub struct LoadedGame(Arc<Library>);

impl LoadedGame {
    /// Runs the library's code, so only load what the user trusts. It is never unloaded, since that is unsound for
    /// Rust libraries; give each build a name of its own.
    pub fn load(path: &Path) -> Result<Self, String> {
        // SAFETY: the caller trusts the library. It is leaked, so the table lives for ever; and of a table of another
        // version only the first member, which all have, is read.
        let table = unsafe {
            let library = libloading::Library::new(path).map_err(|error| {
                format!("the library cannot be loaded: {}", std::error::Error::source(&error).unwrap_or(&error))
            })?;
            let symbol = Box::leak(Box::new(library)).get::<*const Table>(b"TALUS_GAME");
            let table = *symbol
                .map_err(|_| "the library has no game in it; its crate must use `talus_reload::export_game!`")?;
            if table.cast::<[u8; 8]>().read() != VERSION {
                return Err("the library was built with another version of Talus's engine than the editor".into());
            }
            &*table
        };
        // A catalogue's names live for ever.
        let catalogue: Result<Catalogue, String> =
            postcard::from_bytes(table.exchange(&Request::Catalogue).leak()).map_err(|error| error.to_string())?;
        let mut catalogue =
            catalogue.map_err(|message| format!("the game's code panicked while listing its classes: {message}"))?;
        if !catalogue.script_words.is_empty() {
            catalogue.script_reader = Some(Arc::new(LoadedReader(table)));
        }
        Ok(Self(Arc::new(Library { table, catalogue, contents: Mutex::default(), images: Mutex::default() })))
    }

    fn state(&self, handle: Handle, content: Arc<Held>) -> Box<dyn State> {
        Box::new(LoadedState { held: Held(self.0.table, handle), content, library: self.0.clone() })
    }

    fn read(&self, content: &Content, bytes: &[u8], is_described: bool) -> Result<Box<dyn State>, RestoreError> {
        let content = self.0.send(content);
        let handle: Result<_, _> =
            self.0.table.ask(&Request::Restore { content: content.1, bytes: bytes.into(), is_described });
        Ok(self.state(handle.map_err(RestoreError)?, content))
    }
}

impl Game for LoadedGame {
    fn catalogue(&self) -> Catalogue {
        self.0.catalogue.clone()
    }

    fn start(&self, content: &Content, start: &Start) -> Box<dyn State> {
        let content = self.0.send(content);
        self.state(self.0.table.ask(&Request::Start { content: content.1, start: start.clone() }), content)
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        self.read(content, bytes, false)
    }

    fn adopt(&self, content: &Content, description: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        self.read(content, description, true)
    }
}

struct LoadedState {
    held: Held,
    /// The one that it started with, for the questions that need none.
    content: Arc<Held>,
    library: Arc<Library>,
}

impl LoadedState {
    fn ask<T: DeserializeOwned>(&self, content: Option<&Content>, question: Question) -> T {
        let content = content.map_or_else(|| self.content.clone(), |content| self.library.send(content));
        self.library.table.ask(&Request::Ask { state: self.held.1, content: content.1, question })
    }
}

impl State for LoadedState {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        self.update_in_phases(content, inputs, &mut ());
    }

    fn update_in_phases(&mut self, content: &Content, inputs: &Inputs, stopwatch: &mut dyn Stopwatch) {
        let times: Vec<(String, Duration)> = self.ask(Some(content), Question::Update(*inputs));
        for (phase, time) in &times {
            stopwatch.add(phase, *time);
        }
    }

    fn draw(&self, content: &Content, view: &View) -> Frame {
        let mut images = self.library.images.lock().unwrap_or_else(PoisonError::into_inner);
        let patch: FramePatch =
            self.ask(Some(content), Question::Draw(OwnedView::of(view), images.keys().copied().collect()));
        patch.unpack(content, &mut images)
    }

    fn audio(&self, content: &Content, view: &View) -> Audio {
        self.ask(Some(content), Question::Audio(OwnedView::of(view)))
    }

    fn progress(&self) -> Arc<Progress> {
        self.ask(None, Question::Progress)
    }

    fn has_ended(&self) -> bool {
        self.ask(None, Question::HasEnded)
    }

    fn players(&self) -> Vec<PlayerReport> {
        self.ask(None, Question::Players)
    }

    fn blocks(&self, content: &Content, level: usize) -> Vec<Block> {
        self.ask(Some(content), Question::Blocks(level))
    }

    fn messages_since(&self, tick: u32) -> Vec<ScriptMessage> {
        self.ask(None, Question::Messages(tick))
    }

    fn inspect(&self, content: &Content, level: usize) -> Vec<RunningScript> {
        self.ask(Some(content), Question::Inspect(level))
    }

    fn clues(&self, content: &Content) -> talus_sim::Clues {
        self.ask(Some(content), Question::Clues)
    }

    fn fork(&self) -> Box<dyn State> {
        LoadedGame(self.library.clone()).state(self.ask(None, Question::Fork), self.content.clone())
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.ask(None, Question::Bytes)
    }

    fn describe(&self) -> Vec<u8> {
        self.ask(None, Question::Describe)
    }

    fn hash(&self) -> u64 {
        self.ask(None, Question::Hash)
    }
}
