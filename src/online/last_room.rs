//! The room or the event that this computer sat in last, kept in the data folder.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use noughts_play::Name;
use noughts_words::t;
use serde::{Deserialize, Serialize};
use url::Url;

use super::{Kind, Link};
use crate::{keep::DataFile, text::warn};

const NAME: &str = "last-room.json";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct LastRoom {
    url: String,
    server: String,
    id: String,
    #[serde(default)]
    kind: Kind,
    /// Where its server listened, if `noughts host` ran that.
    pub(crate) listen: Option<SocketAddr>,
    /// The name that its player chose, which is offered in the next room.
    pub(crate) name: Option<Name>,
    /// The opponent and the board.
    pub(crate) title: String,
}

impl LastRoom {
    pub(crate) fn read() -> Result<Self> {
        let file = DataFile::existing(NAME)?;
        let kept = file.as_ref().map(Self::of).transpose()?.flatten();
        kept.context(t!("no-last-room"))
    }

    /// A file that can't be read is kept aside, and named.
    fn of(file: &DataFile) -> Result<Option<Self>> {
        let text = String::from_utf8_lossy(&file.bytes);
        let room = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok();
        if room.is_none() && !text.is_empty() {
            warn(&[file.repair("")?]);
        }
        Ok(room)
    }

    /// What `noughts host` kept of this same room stays, for a guest who shares the data folder.
    pub(super) fn keep(link: &Link, name: Option<Name>, title: String) -> Result<()> {
        if link.is_for_bot {
            return Ok(());
        }
        let file = DataFile::open(NAME)?;
        let last = Self::of(&file)?;
        let name = name.or_else(|| last.as_ref()?.name.clone());
        let same = last.filter(|last| last.id == link.id);
        let room = Self {
            url: link.url.to_string(),
            server: link.server.clone(),
            id: link.id.clone(),
            kind: link.kind,
            listen: link.own_server.or_else(|| same?.listen),
            name,
            title,
        };
        file.write(&serde_json::to_string(&room)?)
    }

    pub(crate) fn link(&self) -> Result<Link> {
        Ok(Link {
            url: self.url.parse()?,
            ..Link::new(&self.server, self.kind, &self.id)?
        })
    }

    pub(crate) fn server(&self) -> Result<Url> {
        Ok(self.server.parse()?)
    }
}
