//! An event's page, for one visitor. The page is made of pieces with ids, and each update has only
//! the pieces that differ from those that were sent before.

mod request;
mod scene;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    hash::{BuildHasher, Hash, RandomState},
};

use maud::Markup;
use noughts_play::{
    event::{Stage, Waiting},
    room,
};
use serde::Serialize;

use crate::{
    assets,
    view::{
        document,
        event::{self as view, Context, Invitation},
    },
};
pub use request::Request;
pub use scene::{Hello, Role, Scene};
pub use view::{game_sheet, own_event, player_sheet};

/// A message for a page's script, which `pieces.js` applies.
#[derive(Default, Serialize)]
#[serde(tag = "type", rename = "event")]
pub struct Update {
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<Outline>,
    /// The server's time, for the countdowns.
    now: u64,
    /// The new HTML of the elements with these ids.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pieces: BTreeMap<String, String>,
    /// The ids of all the children of the elements with these ids.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lists: BTreeMap<&'static str, Vec<String>>,
    /// For each board: its game, how many of its moves stay, and the cells that follow those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<(usize, usize, Vec<usize>)>,
}

/// What the script itself needs to know.
#[derive(Hash, Serialize)]
struct Outline {
    assets: &'static str,
    title: String,
    role: &'static str,
    stage: &'static str,
    /// The room that the player is to go to.
    room: Option<String>,
    /// Whether they have puzzles to go to.
    solves: bool,
}

impl Update {
    pub fn is_empty(&self) -> bool {
        self.outline.is_none()
            && self.pieces.is_empty()
            && self.lists.is_empty()
            && self.moves.is_empty()
    }
}

pub struct EventPage {
    invitation: Invitation,
    role: Role,
    /// A hash of each piece and list as it was last sent.
    sent: HashMap<String, u64>,
    hasher: RandomState,
    /// The ids in each list, and how many moves each board has.
    listed: HashMap<&'static str, Vec<String>>,
    played: HashMap<usize, usize>,
}

impl EventPage {
    /// `link` is the one to share, and `is_local` says that it works on this computer only.
    pub fn new(link: &str, is_local: bool) -> Self {
        Self {
            invitation: Invitation::new(link, is_local),
            role: Role::Unknown,
            sent: HashMap::new(),
            hasher: RandomState::new(),
            listed: HashMap::new(),
            played: HashMap::new(),
        }
    }

    /// The whole document. Only its script can tell who the visitor is.
    pub fn document(&self, scene: &Scene<'_>) -> String {
        let context = Context::new(scene, Role::Unknown, &self.invitation);
        document::event(scene.event.settings().title(), &context.render())
    }

    /// What has changed for a visitor in this `role`, but for the boards.
    pub fn update(&mut self, scene: &Scene<'_>, role: Role, hello: &Hello) -> Update {
        let context = Context::new(scene, role, &self.invitation);
        let outline = Outline {
            assets: assets::version(),
            title: scene.event.settings().title().to_string(),
            role: role.name(),
            stage: match scene.event.stage() {
                Stage::Waiting => "waiting",
                Stage::Running => "running",
                Stage::Finished => "finished",
            },
            room: context.place.as_ref().and_then(|place| place.room.clone()),
            solves: context
                .place
                .as_ref()
                .is_some_and(|place| place.waiting == Some(Waiting::Puzzles)),
        };
        let (pieces, lists) = if hello.is_pager() {
            (vec![("pager", view::pager(scene.event))], Vec::new())
        } else {
            (context.pieces(), context.lists())
        };
        let mut update = Update {
            now: scene.now,
            ..Update::default()
        };
        self.role = role;
        update.outline = self.is_news("", &outline).then_some(outline);
        for (id, piece) in pieces {
            self.put(&mut update, id.to_owned(), piece);
        }
        for (list, items) in lists {
            self.order(
                &mut update,
                list,
                Vec::from_iter(items.iter().map(|(id, _)| id.clone())),
            );
            for (id, piece) in items {
                self.put(&mut update, id, piece);
            }
        }
        update
    }

    /// Adds the boards of these `games`, of which those in `changed` have a new state.
    pub fn update_boards<'a>(
        &mut self,
        update: &mut Update,
        scene: &Scene<'_>,
        games: &[usize],
        changed: impl Iterator<Item = (usize, &'a room::State)>,
    ) {
        update.now = scene.now;
        let is_first = !self.listed.contains_key("boards");
        if is_first
            || games.len() != self.played.len()
            || games.iter().any(|game| !self.played.contains_key(game))
        {
            self.order(
                update,
                "boards",
                Vec::from_iter(games.iter().map(|&game| view::board_id(game))),
            );
            for gone in self
                .played
                .keys()
                .filter(|game| games.binary_search(game).is_err())
            {
                self.sent.remove(&view::caption_id(*gone));
            }
            self.played = games
                .iter()
                .map(|game| (*game, self.played.get(game).copied().unwrap_or(0)))
                .collect();
        }
        for (game, state) in changed {
            self.put(
                update,
                view::board_id(game),
                view::board(scene.event, game, state, self.role),
            );
            self.put(update, view::caption_id(game), view::caption(game, state));
            // An event's game has no takebacks, so its moves only ever grow.
            let moves = state.game().moves();
            let kept = self
                .played
                .insert(game, moves.len())
                .unwrap_or(0)
                .min(moves.len());
            if kept < moves.len() {
                update
                    .moves
                    .push((game, kept, state.game().size().numbers(&moves[kept..])));
            }
        }
    }

    /// What gives a player their place back: the event's `code` and this `pass`.
    pub fn pass(&self, code: &str, pass: &str) -> String {
        self.invitation.pass(code, pass)
    }

    pub fn organiser_link(&self, secret: &str) -> String {
        self.invitation.for_organiser(secret)
    }

    fn is_news(&mut self, id: &str, content: &impl Hash) -> bool {
        let hash = self.hasher.hash_one(content);
        self.sent.insert(id.to_owned(), hash) != Some(hash)
    }

    fn put(&mut self, update: &mut Update, id: String, piece: Markup) {
        if self.is_news(&id, &piece.0) {
            update.pieces.insert(id, piece.into_string());
        }
    }

    /// The page drops whatever leaves a list, so that must be sent afresh if it comes back.
    fn order(&mut self, update: &mut Update, list: &'static str, ids: Vec<String>) {
        if self.listed.get(list) == Some(&ids) {
            return;
        }
        let kept = HashSet::<&String>::from_iter(&ids);
        for gone in self
            .listed
            .insert(list, ids.clone())
            .iter()
            .flatten()
            .filter(|id| !kept.contains(id))
        {
            self.sent.remove(gone);
        }
        update.lists.insert(list, ids);
    }
}
