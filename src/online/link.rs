//! A room's or an event's link: reading one, and getting one from a server.

use std::net::SocketAddr;

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::typed;
use noughts_words::t;
use serde::{Deserialize, Serialize};
use url::{Position, Url};

use super::{
    NewRoom, OwnServer,
    http::{self, web_address},
    seat::SeatSecret,
};

#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// The link to share.
    pub(crate) url: Url,
    /// Where to connect, with no slash at the end. For a server in this process it is not the
    /// public address.
    pub(super) server: String,
    pub(super) id: String,
    pub(crate) kind: Kind,
    /// The secret of a seat that is being moved here, or the pass to a place in an event.
    pub(super) seat: Option<String>,
    /// Where the server listens, if it is in this process.
    pub(crate) own_server: Option<SocketAddr>,
    /// A bot's room and name are not the ones for a person to come back to.
    pub(crate) is_for_bot: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    Room,
    Event,
}

impl Kind {
    /// What comes before the id in a link, and the field of its fragment that opens someone's place.
    fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Room => ("/rooms/", "seat"),
            Self::Event => ("/events/", "pass"),
        }
    }

    fn seat_in(self, url: &Url) -> Option<String> {
        let mut fields = url::form_urlencoded::parse(url.fragment()?.as_bytes());
        fields.find_map(|(key, value)| (key == self.signs().1).then(|| value.into_owned()))
    }
}

fn without_slash(url: &Url) -> &str {
    url[..Position::AfterPath].trim_end_matches('/')
}

impl Link {
    pub(super) fn new(server: &str, kind: Kind, id: &str) -> Result<Self> {
        ensure!(
            (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            t!("bad-room-id", id = typed::quote(id))
        );
        Ok(Self {
            url: format!("{server}{}{id}", kind.signs().0).parse()?,
            kind,
            server: server.to_owned(),
            id: id.to_ascii_lowercase(),
            seat: None,
            own_server: None,
            is_for_bot: false,
        })
    }

    /// Reads a link as it comes out of a message, or follows one that redirects to a room.
    pub(crate) fn find(text: &str) -> Result<Self> {
        let url = web_address(text.trim_matches(|sign: char| !sign.is_alphanumeric()))?;
        Self::read(&url).or_else(|error| {
            let answer = http::ask(url, None).ok();
            let followed = answer.and_then(|answer| Self::read(&answer.url).ok());
            followed.ok_or(error)
        })
    }

    fn read(url: &Url) -> Result<Self> {
        let split = |kind: Kind| Some((kind, without_slash(url).rsplit_once(kind.signs().0)?));
        let splits = [Kind::Room, Kind::Event].into_iter().filter_map(split);
        let last = splits.max_by_key(|(_, (server, _))| server.len());
        let (kind, (server, rest)) = last.context(t!("bad-room-link"))?;
        let id = rest.split('/').next().unwrap_or_default();
        Ok(Self {
            seat: kind.seat_in(url),
            ..Self::new(server.trim_end_matches("/api"), kind, id)?
        })
    }

    /// The room or the event on `server` that has this short `code`.
    pub(crate) fn with_code(server: &Url, code: &str) -> Result<Self> {
        let code: String = code.chars().filter(|sign| sign.is_alphanumeric()).collect();
        let server = without_slash(server).trim_end_matches("/join");
        let answer = http::ask(format!("{server}/api/codes/{code}").parse()?, None)?;
        Self::answered(&answer)
    }

    /// Opens a room on someone's `server`.
    pub(crate) fn create(server: &Url, new_room: &NewRoom) -> Result<Self> {
        Ok(Self::open(server, new_room)?.0)
    }

    /// Opens a room on our own `server`, which knows best what link to share.
    pub(crate) fn create_own(server: &OwnServer, new_room: &NewRoom) -> Result<Self> {
        let (link, answer) = Self::open(&server.url()?, new_room)?;
        Ok(Self {
            url: answer.json()["url"].as_str().unwrap_or_default().parse()?,
            own_server: Some(server.address),
            ..link
        })
    }

    fn open(server: &Url, new_room: &NewRoom) -> Result<(Self, http::Answer)> {
        let server = without_slash(server);
        let answer = http::ask(
            format!("{server}/api/rooms").parse()?,
            Some(&new_room.json()),
        )?;
        let link = Self::answered(&answer).with_context(|| t!("no-room-opened", server))?;
        Ok((link, answer))
    }

    fn answered(answer: &http::Answer) -> Result<Self> {
        let server = answer.url.as_str().rsplit_once("/api/");
        let found = answer.json();
        let (Some((server, _)), Some(id)) = (server, found["id"].as_str()) else {
            bail!(answer.cause());
        };
        let kind = Kind::deserialize(&found["kind"]).unwrap_or_default();
        let url = found["url"].as_str().and_then(|url| url.parse().ok());
        Ok(Self {
            seat: url.and_then(|url| kind.seat_in(&url)),
            ..Self::new(server, kind, id)?
        })
    }

    pub(crate) fn has_seat(&self) -> bool {
        self.seat.is_some()
    }

    /// Whether this computer has no seat in the room yet.
    pub(crate) fn is_first_visit(&self) -> bool {
        !self.has_seat() && !SeatSecret::exists(&self.id)
    }

    /// The address of this `path` on the room's server, where `{id}` stands for the room.
    pub(super) fn at(&self, path: &str) -> Result<Url> {
        Ok(format!("{}/{}", self.server, path.replace("{id}", &self.id)).parse()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_however_it_was_pasted() {
        for text in [
            "http://a.example/ttt/rooms/abc1/",
            " a.example/ttt/rooms/ABC1. ",
            "<http://a.example/ttt/rooms/abc1?from=chat>",
            "ws://a.example/ttt/api/rooms/abc1/socket",
        ] {
            let socket = Link::find(text).unwrap().at("api/rooms/{id}").unwrap();
            assert_eq!(socket.as_str(), "http://a.example/ttt/api/rooms/abc1");
        }
    }

    #[test]
    fn a_seat_in_a_link_is_not_shared_with_it() {
        let link = Link::find("http://a.example/rooms/abc1#seat=s3cret").unwrap();
        assert_eq!(link.seat.as_deref(), Some("s3cret"));
        assert_eq!(link.url.as_str(), "http://a.example/rooms/abc1");
    }
}
