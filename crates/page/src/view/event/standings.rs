//! The standings, and the podium at the end.

use maud::{Markup, html};
use noughts_play::{
    event::{PlayerId, Stage, Standing},
    words::event as words,
};
use noughts_words::t;

use super::{Context, Piece};
use crate::event::Role;

/// A phone gets a whole class, and of a larger event only the top and its player's own row.
const MOST_ROWS: usize = 40;
/// The names that a step of the podium has room for.
const MOST_ON_STEP: usize = 6;

impl Context<'_> {
    fn has_begun(&self) -> bool {
        self.event.round() > 0
    }

    fn shown(&self) -> impl Iterator<Item = &Standing> {
        let is_shown = |index: usize, standing: &Standing| {
            index < MOST_ROWS || self.role.has_boards() || self.role == Role::Player(standing.id)
        };
        let all = self.scene.standings.in_order().enumerate();
        all.filter_map(move |(index, standing)| is_shown(index, standing).then_some(standing))
    }

    pub(super) fn ranking_title(&self) -> Markup {
        let title = match (self.has_grid(), self.has_begun()) {
            (true, _) => t!("grid-heading"),
            (false, true) => t!("standings"),
            (false, false) => t!("players-heading"),
        };
        html! { h2 #ranking-title { (title) } }
    }

    pub(super) fn ranking_note(&self) -> Markup {
        let (shown, players) = (self.shown().count(), self.scene.standings.in_order().len());
        html! { p.label #ranking-note { @if self.has_grid() { (self.grid_note()) } @else if shown < players { (t!("and-more-players", shown, players)) } } }
    }

    pub(super) fn columns(&self) -> Markup {
        if self.has_grid() {
            return self.grid_columns();
        }
        html! {
            thead #columns { tr {
                @if self.has_begun() {
                    @for label in [t!("column-rank"), t!("column-name"), t!("column-points"), t!("column-tiebreak")] { th scope="col" { (label) } }
                } @else {
                    th.unseen scope="col" { (t!("column-name")) }
                }
            } }
        }
    }

    pub(super) fn rows(&self) -> Vec<Piece<String>> {
        if self.has_grid() {
            return self.grid_rows();
        }
        let row = |standing: &Standing| {
            let id = format!("player-{}", standing.id.0);
            let row = self.row(&id, standing);
            (id, row)
        };
        self.shown().map(row).collect()
    }

    fn row(&self, id: &str, standing: &Standing) -> Markup {
        let (player, is_own) = (
            self.event.entrant(standing),
            self.role == Role::Player(standing.id),
        );
        html! {
            tr.own[is_own] id=(id) {
                @if self.has_begun() { td { (player.rank.unwrap_or_default()) } }
                (self.who(standing.id))
                @if self.has_begun() { td { b { (words::points(player.points)) } } td { (words::points(player.tiebreak)) } }
            }
        }
    }

    /// The cell with a player's name.
    pub(super) fn who(&self, id: PlayerId) -> Markup {
        let Some(player) = self.event.player(id) else {
            return html! {};
        };
        let name = html! { bdi { (player.name) } };
        html! {
            td.who {
                @if self.role == Role::Organiser {
                    button type="button" data-player=(id.0) aria-label=(t!("manage-player", name = player.name)) { (name) }
                } @else {
                    (name)
                }
                @if self.role == Role::Player(id) { " " small { (t!("row-is-own")) } }
                @if let Some(status) = words::status(player.status) { " " small { (status) } }
            }
        }
    }

    pub(super) fn podium(&self) -> Markup {
        let step = |rank: usize| {
            let all = self.scene.standings.in_order();
            Vec::from_iter(
                all.filter(|standing| standing.rank == Some(rank) && standing.points() > 0.0),
            )
        };
        let steps = (1..=3)
            .filter(|_| self.event.stage() == Stage::Finished && !self.has_grid())
            .map(|rank| (rank, step(rank)));
        html! {
            ol #podium aria-label=(t!("podium")) {
                @for (rank, players) in steps {
                    @if let Some(first) = players.first() {
                        li value=(rank) {
                            @for standing in players.iter().take(MOST_ON_STEP) { bdi { (self.event.entrant(standing).name) } " " }
                            @if players.len() > MOST_ON_STEP { (t!("podium-more", players = players.len() - MOST_ON_STEP)) }
                            div { b { (rank) } " " small { (t!("podium-points", points = words::points(first.points()))) } }
                        }
                    }
                }
            }
        }
    }
}
