//! A QUIC stream as a connection that never blocks. The game has the near end, and a task the far one.

use iroh::endpoint::{RecvStream, SendStream};
use n0_future::time::timeout;
use std::collections::VecDeque;
use std::io;
use std::time::Duration;
use talus_shell::{Connection, NetError};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{mpsc, oneshot};

/// How long the last bytes may take to arrive.
pub(crate) const GOODBYE_TIME: Duration = Duration::from_secs(1);
/// So many pieces may wait in each direction.
const MOST_PIECES: usize = 64;
const LARGEST_READ: usize = 16 << 10;

pub(crate) struct Near {
    opening: oneshot::Receiver<Result<(), NetError>>,
    incoming: mpsc::Receiver<Vec<u8>>,
    outgoing: mpsc::Sender<Vec<u8>>,
}

pub(crate) struct Far {
    opened: oneshot::Sender<Result<(), NetError>>,
    incoming: mpsc::Sender<Vec<u8>>,
    outgoing: mpsc::Receiver<Vec<u8>>,
}

pub(crate) fn pair() -> (Near, Far) {
    let (opened, opening) = oneshot::channel();
    let (down, up) = (mpsc::channel(MOST_PIECES), mpsc::channel(MOST_PIECES));
    (Near { opening, incoming: down.1, outgoing: up.0 }, Far { opened, incoming: down.0, outgoing: up.1 })
}

impl Far {
    pub(crate) fn fail(self, error: NetError) {
        _ = self.opened.send(Err(error));
    }

    /// Until either the stream or the near end is closed.
    pub(crate) async fn carry(mut self, (mut sender, mut receiver): (SendStream, RecvStream)) {
        _ = self.opened.send(Ok(()));
        let send = async {
            while let Some(bytes) = self.outgoing.recv().await {
                sender.write_all(&bytes).await.ok()?;
            }
            sender.finish().ok()?;
            timeout(GOODBYE_TIME, sender.stopped()).await.ok()
        };
        let receive = async {
            let mut buffer = vec![0; LARGEST_READ];
            while let Ok(Some(length)) = receiver.read(&mut buffer).await {
                _ = self.incoming.send(buffer[..length].to_vec()).await;
            }
        };
        tokio::select! {
            _ = send => {}
            () = receive => {}
        }
    }
}

impl Connection for Near {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        self.opening.try_recv().map_or(Ok(false), |outcome| outcome.map(|()| true))
    }

    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        for _ in 0..MOST_PIECES {
            match self.incoming.try_recv() {
                Ok(bytes) => receive(&bytes),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Err(io::ErrorKind::UnexpectedEof.into()),
            }
        }
        Ok(())
    }

    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()> {
        // A closed stream is left for `read` to report, since the other side's last words may still wait there.
        if !bytes.is_empty()
            && let Ok(room) = self.outgoing.try_reserve()
        {
            room.send(std::mem::take(bytes).into());
        }
        Ok(())
    }
}
