//! Accepting connections and speaking HTTP on them, within time limits. axum's own loop has none,
//! so a client that stalled would hold its connection for ever.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    serve::Listener,
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    sync::watch,
    time::timeout,
};

use crate::limits::{
    Limits,
    lobby::{Lobby, Place},
};

/// Room for the longest address that hyper takes, and the headers after it.
const BUFFER: usize = 96 << 10;
/// How long a connection may take to send a request's headers, or stay idle between requests.
const HEADERS: Duration = Duration::from_secs(30);
/// A connection takes requests for this long, and the last one has as long again to finish. A
/// WebSocket has its own limits instead.
const LIFETIME: Duration = Duration::from_secs(120);
/// How long requests that are under way get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until `stop` completes, then lets the requests that are under way finish.
pub(crate) async fn serve(
    mut listener: TcpListener,
    router: Router,
    limits: &Limits,
    stop: impl Future<Output = ()>,
) {
    let (stopping, mut stop, lobby) = (watch::Sender::new(()), pin!(stop), Lobby::default());
    loop {
        let arrival = async {
            let accepted = Listener::accept(&mut listener).await;
            (accepted, lobby.enter(|| limits.plain_connections()).await)
        };
        let ((stream, peer), (place, evicted)) = tokio::select! {
            arrival = arrival => arrival,
            () = &mut stop => break,
        };
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "replies on this connection may be delayed");
        }
        let conversation = converse(stream, peer, place, router.clone(), stopping.subscribe());
        tokio::spawn(async {
            tokio::select! {
                () = conversation => {}
                _ = evicted => {}
            }
        });
    }
    tracing::info!("shutting down");
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(GRACE, stopping.closed()).await;
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: SocketAddr,
    place: Place,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let (router, place) = (TowerToHyperService::new(router), Arc::new(place));
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        place.set_busy(true);
        let (response, place) = (router.call(request), Arc::clone(&place));
        async move {
            let response = response.await;
            place.set_busy(false);
            response
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS)
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    let _ = timeout(LIFETIME, connection).await;
}

#[cfg(test)]
mod tests {
    use axum::routing::post;
    use tokio::{
        io::{AsyncWriteExt, duplex},
        time::Instant,
    };

    use super::*;

    /// How long the server keeps a client that sends this much and then neither writes nor reads.
    async fn patience_with(sent: &str) -> Duration {
        let (mut client, server) = duplex(1024);
        client.write_all(sent.as_bytes()).await.unwrap();
        let repeat = post(async |body: String| body.repeat(1000));
        let (router, peer) = (Router::new().route("/", repeat), ([127, 0, 0, 1], 1).into());
        let (start, stopping) = (Instant::now(), watch::Sender::new(()));
        let (place, _) = Lobby::default().enter(|| 1).await;
        let conversation = converse(server, peer, place, router, stopping.subscribe());
        timeout(10 * LIFETIME, conversation).await.unwrap();
        start.elapsed()
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_at_any_point_is_dropped() {
        assert_eq!(patience_with("").await, HEADERS);
        assert_eq!(patience_with("POST / HTTP/1.1\r\nHo").await, HEADERS);
        let head = "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 5\r\n\r\n";
        for body in ["he", "hello"] {
            assert_eq!(patience_with(&[head, body].concat()).await, 2 * LIFETIME);
        }
    }
}
