//! Online play on the desktop: TCP sockets, a thread for the server, and invitations.

mod client;
mod host;
mod report;

pub use client::Desktop;
pub use host::Host;

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use talus_shell::NetError;

pub(crate) const DEFAULT_PORT: u16 = 7650;
/// The most that is read from one socket in one turn, so that a flood cannot hold up the ticks.
const READ_BYTES: usize = 64 << 10;

/// A name or an IP address, with or without a port.
pub(crate) fn resolve(address: &str) -> Result<Vec<SocketAddr>, NetError> {
    let address = address.trim();
    let found = match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => (ip, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
        Err(_) if address.contains(':') => address.to_socket_addrs().map(Vec::from_iter),
        Err(_) => (address, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
    };
    found.map_err(|cause| NetError::Resolve { address: address.into(), cause })
}

/// Passes on what a non-blocking socket has. A closed socket is an error.
fn read_available(socket: &mut impl Read, mut receive: impl FnMut(&[u8])) -> io::Result<()> {
    let mut buffer = [0; 4096];
    for _ in 0..READ_BYTES / buffer.len() {
        match socket.read(&mut buffer) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(length) => receive(&buffer[..length]),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Writes as much as a non-blocking socket takes.
fn write_available(socket: &mut impl Write, bytes: &mut VecDeque<u8>) -> io::Result<()> {
    while !bytes.is_empty() {
        match socket.write(bytes.make_contiguous()) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(length) => _ = bytes.drain(..length),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
