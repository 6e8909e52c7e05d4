//! The room that this computer sat in last, kept in the data folder.

use std::{fs, net::SocketAddr, path::PathBuf};

use anyhow::{Context, Result};
use noughts_play::Name;
use serde::{Deserialize, Serialize};
use url::Url;

use super::Link;
use crate::keep::{data_folder, replace};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct LastRoom {
    url: String,
    server: String,
    id: String,
    /// Where its server listened, if `noughts host` ran that.
    pub(crate) listen: Option<SocketAddr>,
    /// The name that its player chose, which is offered in the next room.
    pub(crate) name: Option<Name>,
    /// The opponent and the board.
    pub(crate) title: String,
}

fn path() -> Result<PathBuf> {
    Ok(data_folder()?.join("last-room.json"))
}

impl LastRoom {
    pub(crate) fn read() -> Result<Self> {
        let kept = fs::read(path()?).ok();
        let kept = kept.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        kept.context("there is no room to go back to. Run noughts join with a link or a code")
    }

    /// What `noughts host` kept of this same room stays, for a guest who shares the data folder.
    pub(super) fn keep(link: &Link, name: Option<Name>, title: String) -> Result<()> {
        let last = Self::read().ok();
        let name = name.or_else(|| last.as_ref()?.name.clone());
        let same = last.filter(|last| last.id == link.id);
        let room = Self {
            url: link.url.to_string(),
            server: link.server.clone(),
            id: link.id.clone(),
            listen: link.own_server.or_else(|| same?.listen),
            name,
            title,
        };
        fs::create_dir_all(data_folder()?)?;
        Ok(replace(&path()?, &serde_json::to_vec(&room)?)?)
    }

    pub(crate) fn link(&self) -> Result<Link> {
        Ok(Link {
            url: self.url.parse()?,
            ..Link::new(&self.server, &self.id)?
        })
    }

    pub(crate) fn server(&self) -> Result<Url> {
        Ok(self.server.parse()?)
    }
}
