//! The library's side of the table. No panic gets out of it.

use crate::laps::Laps;
use crate::wire::{FramePatch, Handle, Question, Request, encode};
use std::cell::Cell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use talus_sim::{Content, Game, State};

thread_local! {
    /// The last panic on this thread, with its place in the source.
    static PANIC: Cell<String> = const { Cell::new(String::new()) };
}

#[derive(Default)]
struct Store {
    last: Handle,
    contents: HashMap<Handle, Arc<Content>>,
    states: HashMap<Handle, Arc<Mutex<Box<dyn State>>>>,
}

pub struct Guest {
    game: Box<dyn Game>,
    /// Held only to look something up, since several threads play at once.
    store: Mutex<Store>,
}

impl Guest {
    pub fn new(game: Box<dyn Game>) -> Self {
        // The library has a standard library of its own, so this does not touch the editor's hook.
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(|place| format!(" ({}:{})", place.file(), place.line()));
            PANIC.set(format!("{}{}", panic.payload_as_str().unwrap_or("a panic"), place.unwrap_or_default()));
        }));
        Self { game, store: Mutex::default() }
    }

    /// The bytes of a `Result` with the answer, or with a panic's message.
    pub fn serve(&self, request: &[u8]) -> Vec<u8> {
        let answer = || self.answer(postcard::from_bytes(request).expect("the versions are equal"));
        match catch_unwind(AssertUnwindSafe(answer)) {
            Ok(answer) => [encode(&Ok::<(), ()>(())), answer].concat(),
            Err(_) => encode(&Err::<(), _>(PANIC.take())),
        }
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn content(&self, handle: Handle) -> Arc<Content> {
        self.store().contents[&handle].clone()
    }

    fn keep(&self, insert: impl FnOnce(&mut Store, Handle)) -> Handle {
        let store = &mut *self.store();
        store.last += 1;
        insert(store, store.last);
        store.last
    }

    fn keep_state(&self, state: Box<dyn State>) -> Handle {
        self.keep(|store, handle| _ = store.states.insert(handle, Arc::new(Mutex::new(state))))
    }

    fn answer(&self, request: Request) -> Vec<u8> {
        match request {
            Request::Catalogue => encode(&self.game.catalogue()),
            Request::ReadScripts(files) => {
                encode(&self.game.catalogue().script_reader.map(|reader| reader.read(&files)).unwrap_or_default())
            }
            Request::NewContent { base, patch } => {
                let content = Arc::new(patch.applied_to(base.map(|base| self.content(base)).as_deref()));
                encode(&self.keep(|store, handle| _ = store.contents.insert(handle, content)))
            }
            Request::Start { content, start } => {
                encode(&self.keep_state(self.game.start(&self.content(content), &start)))
            }
            Request::Restore { content, bytes, is_described } => {
                let content = self.content(content);
                let state =
                    if is_described { self.game.adopt(&content, &bytes) } else { self.game.restore(&content, &bytes) };
                encode(&state.map(|state| self.keep_state(state)).map_err(|error| error.0))
            }
            Request::Ask { state, content, question } => {
                let state = self.store().states[&state].clone();
                self.ask(&mut **state.lock().unwrap_or_else(PoisonError::into_inner), &self.content(content), question)
            }
            Request::Forget(handle) => {
                let mut store = self.store();
                let forgotten = (store.states.remove(&handle), store.contents.remove(&handle));
                drop((store, forgotten));
                Vec::new()
            }
        }
    }

    fn ask(&self, state: &mut dyn State, content: &Content, question: Question) -> Vec<u8> {
        match question {
            Question::Update(inputs) => {
                let mut laps = Laps::start();
                state.update_in_phases(content, &inputs, &mut laps);
                encode(&laps.times)
            }
            Question::Draw(own, known) => encode(&FramePatch::of(state.draw(content, &own.view()), content, &known)),
            Question::Audio(own) => encode(&state.audio(content, &own.view())),
            Question::Progress => encode(&state.progress()),
            Question::HasEnded => encode(&state.has_ended()),
            Question::Players => encode(&state.players()),
            Question::Blocks(level) => encode(&state.blocks(content, level)),
            Question::Messages(tick) => encode(&state.messages_since(tick)),
            Question::Inspect(level) => encode(&state.inspect(content, level)),
            Question::Clues => encode(&state.clues(content)),
            Question::Fork => encode(&self.keep_state(state.fork())),
            Question::Bytes => encode(&state.to_bytes()),
            Question::Describe => encode(&state.describe()),
            Question::Hash => encode(&state.hash()),
        }
    }
}
