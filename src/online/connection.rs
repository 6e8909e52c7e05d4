//! A WebSocket to a room, on its own thread, that comes back by itself.

use std::{sync::mpsc, thread, time::Duration};

use anyhow::{Error, Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use noughts_play::room::{Reply, Request};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{interval, sleep, timeout},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{self, Message, http::StatusCode, protocol::WebSocketConfig},
};

use super::Link;

const PING: Duration = Duration::from_secs(10);
const RETRY_MS: std::ops::Range<u64> = 300..1200;
const LARGEST_REPLY: usize = 1 << 20;

pub(super) enum Signal {
    /// A new connection, which holds no seat yet.
    Opened,
    Heard(Reply),
    Lost,
    /// Trying again wouldn't help.
    Failed(Error),
}

pub(super) fn open(link: &Link) -> Result<(UnboundedSender<Request>, mpsc::Receiver<Signal>)> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let ((requests, mut outbox), (inbox, signals)) = (unbounded_channel(), mpsc::sync_channel(64));
    let link = link.clone();
    thread::spawn(move || {
        let error = runtime.block_on(keep_connected(&link, &mut outbox, &inbox));
        let _ = inbox.send(Signal::Failed(error));
    });
    Ok((requests, signals))
}

async fn keep_connected(
    link: &Link,
    outbox: &mut UnboundedReceiver<Request>,
    inbox: &mpsc::SyncSender<Signal>,
) -> Error {
    let mut has_opened = false;
    loop {
        let Err(error) = converse(link, outbox, inbox, &mut has_opened).await;
        if let Some(tungstenite::Error::Http(response)) = error.downcast_ref()
            && response.status() == StatusCode::NOT_FOUND
        {
            return anyhow!(
                "there is no room at {}. Check the link; rooms also expire when left idle",
                link.url
            );
        }
        if !has_opened || inbox.send(Signal::Lost).is_err() {
            return anyhow!("can't reach {}: {error}", link.url);
        }
        sleep(Duration::from_millis(fastrand::u64(RETRY_MS))).await;
    }
}

async fn converse(
    link: &Link,
    outbox: &mut UnboundedReceiver<Request>,
    inbox: &mpsc::SyncSender<Signal>,
    has_opened: &mut bool,
) -> Result<std::convert::Infallible> {
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_REPLY));
    let (mut socket, _) = timeout(
        PING,
        connect_async_with_config(link.socket.as_str(), Some(config), true),
    )
    .await??;
    *has_opened = true;
    // What was asked for while the connection was down may no longer be wanted.
    while outbox.try_recv().is_ok() {}
    inbox.send(Signal::Opened)?;
    let (mut pings, mut answered) = (interval(PING), true);
    loop {
        let message = tokio::select! {
            Some(request) = outbox.recv() => Message::text(serde_json::to_string(&request)?),
            _ = pings.tick() => match std::mem::take(&mut answered) {
                true => Message::Ping(Default::default()),
                false => bail!("the server has gone silent"),
            },
            message = socket.next() => {
                answered = true;
                if let Message::Text(text) = message.ok_or(tungstenite::Error::ConnectionClosed)?? {
                    inbox.send(Signal::Heard(serde_json::from_str(&text)?))?;
                }
                continue;
            }
        };
        socket.send(message).await?;
    }
}
