//! Storage, sound and a network that need no I/O.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use talus_lockstep::{Desync, PeerId, Server, Terms};
use talus_shell::*;
use talus_sim::Start;

/// Clones share their files.
#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub(crate) files: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) is_full: Rc<Cell<bool>>,
}

impl Disk {
    pub(crate) fn with(name: &str, text: &str) -> Self {
        Self { files: Rc::new(RefCell::new([(name.into(), text.into())].into())), ..Self::default() }
    }

    pub(crate) fn text(&self, name: &str) -> String {
        self.files.borrow()[name].clone()
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let text = self.files.borrow_mut().remove(name).unwrap();
        self.write("aside", &text).map(|()| "aside".into())
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }
}

pub(crate) struct Silence;

impl SoundOutput for Silence {
    fn start(&mut self, _: SampleSource) -> bool {
        false
    }
}

/// One server, with the time at which it last ran.
#[derive(Clone, Default)]
pub(crate) struct Network(Arc<Mutex<Option<(Server, Duration)>>>);

struct Link(Network, PeerId);

impl Network {
    fn with_server<T>(&self, work: impl FnOnce(&mut Server, Duration) -> T) -> T {
        let mut running = self.0.lock().unwrap();
        let (server, now) = running.as_mut().unwrap();
        work(server, *now)
    }

    pub(crate) fn serve(&self, now: Duration) {
        if let Some((server, last)) = &mut *self.0.lock().unwrap() {
            *last = now;
            server.update(now, |_, _| {});
        }
    }
}

impl Transport for Network {
    fn connect(&self, _: &str, _: Duration) -> Box<dyn Connection> {
        Box::new(Link(self.clone(), self.with_server(Server::accept)))
    }

    fn host(&self, _: Option<&str>, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError> {
        *self.0.lock().unwrap() = Some((Server::new(terms, start, [0; 32]), Duration::ZERO));
        Ok(Box::new(self.clone()))
    }

    fn report(&self, desync: &Desync, _: &Terms) -> io::Result<String> {
        panic!("the two sides differ at tick {}", desync.tick)
    }
}

impl Hosting for Network {
    fn address(&self) -> String {
        "memory".into()
    }

    fn own_address(&self) -> String {
        self.address()
    }

    fn public_address(&self) -> String {
        self.address()
    }
}

impl Connection for Link {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        Ok(true)
    }

    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        let bytes = self.0.with_server(|server, _| server.output(self.1).map(std::mem::take));
        receive(bytes.ok_or(io::ErrorKind::UnexpectedEof)?.make_contiguous());
        Ok(())
    }

    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()> {
        self.0.with_server(|server, now| server.receive(self.1, std::mem::take(bytes).make_contiguous(), now));
        Ok(())
    }
}
