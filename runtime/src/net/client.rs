//! The desktop's transport for the shell.

use super::{Host, read_available, report, resolve, write_available};
use std::collections::VecDeque;
use std::io;
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use talus_lockstep::{Desync, Terms};
use talus_shell::{Connection, Hosting, Hub, Invitation, Inviting, Listen, NetError, Transport};
use talus_sim::Start;

const CONNECT_TIME: Duration = Duration::from_secs(5);

pub struct Desktop;

struct Socket {
    opening: Receiver<Result<TcpStream, NetError>>,
    stream: Option<TcpStream>,
}

fn open(address: String) -> Result<TcpStream, NetError> {
    let mut stream = Err(io::ErrorKind::AddrNotAvailable.into());
    for next in resolve(&address)? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&next, CONNECT_TIME));
    }
    let ready = stream.and_then(|stream| stream.set_nodelay(true).and(stream.set_nonblocking(true)).map(|()| stream));
    ready.map_err(|cause| NetError::Connect { address, cause })
}

impl Transport for Desktop {
    fn has_addresses(&self) -> bool {
        true
    }

    /// Looking up a name blocks, so it has a thread.
    fn connect(&self, address: &str, pause: Duration) -> Box<dyn Connection> {
        let address = address.trim().to_owned();
        let (sender, opening) = mpsc::channel();
        std::thread::spawn(move || {
            std::thread::sleep(pause);
            sender.send(open(address))
        });
        Box::new(Socket { opening, stream: None })
    }

    fn follow(&self, invitation: &Invitation, pause: Duration) -> Box<dyn Connection> {
        talus_invite::follow(invitation, pause)
    }

    fn host(&self, listen: Listen, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError> {
        Ok(Box::new(Host::start(listen, terms, start, |_, _| Ok(()))?))
    }

    fn invite(&self, hub: &Hub, relay: &str) -> Box<dyn Inviting> {
        talus_invite::invite(hub, relay)
    }

    fn report(&self, desync: &Desync, terms: &Terms) -> io::Result<String> {
        Ok(report::write(desync, terms)?.display().to_string())
    }
}

impl Socket {
    fn stream(&mut self) -> io::Result<&mut TcpStream> {
        self.stream.as_mut().ok_or(io::ErrorKind::NotConnected.into())
    }
}

impl Connection for Socket {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        if let Ok(stream) = self.opening.try_recv() {
            self.stream = Some(stream?);
        }
        Ok(self.stream.is_some())
    }

    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        read_available(self.stream()?, receive)
    }

    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()> {
        write_available(self.stream()?, bytes)
    }
}
