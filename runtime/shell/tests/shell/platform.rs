//! Storage, a clipboard and a network that need no I/O.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use talus_lockstep::{Desync, Terms};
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

/// Clones share their text.
#[derive(Clone, Default)]
pub(crate) struct Board(pub(crate) Rc<RefCell<Option<String>>>);

impl Clipboard for Board {
    fn copy(&mut self, text: &str) -> bool {
        self.0.replace(Some(text.into()));
        true
    }

    fn paste(&mut self) -> Option<String> {
        self.0.borrow().clone()
    }
}

/// Every invitation leads to the last hub that has invited. Each relay that has been contacted is noted.
#[derive(Clone, Default)]
pub(crate) struct Network(pub(crate) Arc<Mutex<Vec<(Hub, String)>>>);

struct Invited(Result<Invitation, NetError>);

impl Inviting for Invited {
    fn outcome(&self) -> Option<&Result<Invitation, NetError>> {
        Some(&self.0)
    }
}

impl Transport for Network {
    fn has_addresses(&self) -> bool {
        false
    }

    fn connect(&self, address: &str, _: Duration) -> Box<dyn Connection> {
        panic!("it has no way to {address}")
    }

    fn follow(&self, _: &Invitation, _: Duration) -> Box<dyn Connection> {
        self.0.lock().unwrap().last().unwrap().0.connect()
    }

    fn host(&self, _: Listen, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError> {
        Ok(Box::new(InFrame::new(terms, start)))
    }

    fn invite(&self, hub: &Hub, relay: &str) -> Box<dyn Inviting> {
        self.0.lock().unwrap().push((hub.clone(), relay.into()));
        let password = hub.with_server(|server| server.terms().password.clone());
        Box::new(Invited(Ok(Invitation { host: [7; 32], relay: relay.into(), password })))
    }

    fn report(&self, desync: &Desync, _: &Terms) -> io::Result<String> {
        panic!("the two sides differ at tick {}", desync.tick)
    }
}
