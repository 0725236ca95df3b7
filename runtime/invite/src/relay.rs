//! Choosing a relay, and getting a place at it.

use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl};
use n0_future::time::timeout;
use std::time::Duration;
use talus_shell::NetError;

const REACH_TIME: Duration = Duration::from_secs(10);
/// A direct path that has been silent for so long is given up, and the relay carries the match again.
const PATH_SILENCE: Duration = Duration::from_secs(3);
const KEEP_ALIVE: Duration = Duration::from_secs(1);

pub(crate) struct Relay {
    /// The nearest is used.
    candidates: Vec<RelayUrl>,
}

fn public_relays() -> Vec<RelayUrl> {
    let mut urls: Vec<_> = iroh::defaults::prod::default_relay_map().urls();
    urls.sort();
    urls
}

fn is_on_this_machine(url: &RelayUrl) -> bool {
    matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]"))
}

impl Relay {
    /// By its address, by its number among the public ones, or empty for any of those.
    pub(crate) fn named(name: &str) -> Result<Self, NetError> {
        let fail = |cause: &str| NetError::Relay { relay: format!("{name:?}"), cause: cause.into() };
        let candidates = if name.is_empty() {
            public_relays()
        } else if let Ok(number) = name.parse::<usize>() {
            Vec::from_iter(public_relays().into_iter().nth(number))
        } else {
            Vec::from_iter(name.parse().ok().filter(|url: &RelayUrl| matches!(url.scheme(), "https" | "http")))
        };
        if candidates.is_empty() {
            return Err(fail("its address must begin with https:// or http://"));
        }
        if cfg!(all(feature = "test-relay", debug_assertions)) && !candidates.iter().all(is_on_this_machine) {
            return Err(fail("this program was built for the tests, which use only relays on loopback"));
        }
        Ok(Self { candidates })
    }

    /// What an invitation calls it.
    pub(crate) fn name_of(url: &RelayUrl) -> String {
        match public_relays().iter().position(|public| public == url) {
            Some(number) => number.to_string(),
            None => url.as_str().trim_end_matches('/').into(),
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn fit_to_the_platform(&self, builder: Builder) -> Result<Builder, String> {
        Ok(builder)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn fit_to_the_platform(&self, mut builder: Builder) -> Result<Builder, String> {
        use rustls_pki_types::{CertificateDer, pem::PemObject};
        if let Some(path) = std::env::var_os("SSL_CERT_FILE") {
            let roots = CertificateDer::pem_file_iter(path).into_iter().flatten().flatten();
            builder = builder.ca_tls_config(iroh::tls::CaTlsConfig::embedded().with_extra_roots(roots));
        }
        // Nobody on another machine can come through such a relay, so nothing needs to listen for them.
        if self.candidates.iter().all(is_on_this_machine) {
            builder = builder.clear_ip_transports().bind_addr("127.0.0.1:0").map_err(|error| error.to_string())?;
        }
        Ok(builder)
    }

    async fn bind(&self, protocols: Vec<Vec<u8>>) -> Result<Endpoint, String> {
        // Only a host opens a stream, so it lets its guests open none.
        let transport = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(u8::from(protocols.is_empty()).into())
            .max_concurrent_uni_streams(0_u8.into())
            .datagram_receive_buffer_size(None)
            .default_path_max_idle_timeout(PATH_SILENCE)
            .default_path_keep_alive_interval(KEEP_ALIVE);
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        let builder = Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::custom(self.candidates.clone()))
            .net_report_config(probes)
            .transport_config(transport.build())
            .alpns(protocols);
        self.fit_to_the_platform(builder)?.bind().await.map_err(|error| error.to_string())
    }

    /// An endpoint that takes connections for these `protocols`, and the relay at which it can be found.
    pub(crate) async fn reach(self, protocols: Vec<Vec<u8>>) -> Result<(Endpoint, RelayUrl), NetError> {
        let relay = if let [only] = &self.candidates[..] { only.to_string() } else { "that iroh offers".into() };
        let endpoint = self.bind(protocols).await.map_err(|cause| NetError::Relay { relay: relay.clone(), cause })?;
        let is_online = timeout(REACH_TIME, endpoint.online()).await.is_ok();
        let Some(home) = endpoint.addr().relay_urls().next().filter(|_| is_online).cloned() else {
            endpoint.close().await;
            return Err(NetError::Relay { relay, cause: "it does not answer".into() });
        };
        // An invitation names one relay, so the endpoint must not move to a nearer one later.
        for other in self.candidates.iter().filter(|url| **url != home) {
            endpoint.remove_relay(other).await;
        }
        Ok((endpoint, home))
    }
}
