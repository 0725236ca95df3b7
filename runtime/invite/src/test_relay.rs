//! The relay that tests use.

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use std::net::Ipv4Addr;
use tokio::runtime::Runtime;

/// It listens on loopback until it is dropped.
pub struct TestRelay {
    pub address: String,
    _server: Server,
    _runtime: Runtime,
}

impl TestRelay {
    pub fn start() -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime");
        let mut configuration = ServerConfig::default();
        configuration.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
        let server = runtime.block_on(Server::spawn(configuration)).expect("loopback has a free port");
        let address = format!("http://{}", server.http_addr().expect("it serves HTTP"));
        Self { address, _server: server, _runtime: runtime }
    }
}
