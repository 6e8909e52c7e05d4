//! An event of puzzles: its pupils by its puzzles, and a pupil's own part.

use maud::{Markup, html};
use noughts_play::{
    event::{Place, PlayerId, Waiting},
    practice::{Kind, Outcome, Set, Task},
    words::event as words,
};
use noughts_words::t;

use super::{Context, Piece};
use crate::{event::Role, view::steps::sign};

impl Context<'_> {
    pub(super) fn has_grid(&self) -> bool {
        self.event.is_puzzles() && self.event.round() > 0
    }

    /// A pupil sees only their own row.
    fn pupils(&self) -> Vec<(PlayerId, Vec<Outcome>)> {
        let mut grid = self.event.grid();
        grid.retain(|(id, _)| self.role.has_boards() || self.role == Role::Player(*id));
        grid
    }

    pub(super) fn grid_columns(&self) -> Markup {
        let tasks = self.event.settings().chosen_set().tasks;
        let link =
            |task: &Task| format!("../{}", Set::new(Kind::Puzzles, vec![task.clone()]).link());
        html! {
            thead #columns { tr.solving {
                th.who scope="col" { (t!("column-name")) }
                @for (number, task) in (1_usize..).zip(&tasks) {
                    th scope="col" aria-label=(t!("column-puzzle", number)) {
                        @if self.role == Role::Organiser { a href=(link(task)) target="_blank" { (number) } } @else { (number) }
                    }
                }
            } }
        }
    }

    pub(super) fn grid_rows(&self) -> Vec<Piece<String>> {
        let row = |(player, outcomes): (PlayerId, Vec<Outcome>)| {
            let id = format!("player-{}", player.0);
            let row = html! { tr.solving id=(id) { (self.who(player)) @for outcome in outcomes { td { (sign(outcome)) } } } };
            (id, row)
        };
        self.pupils().into_iter().map(row).collect()
    }

    pub(super) fn grid_note(&self) -> Markup {
        html! {
            @if let Some(one) = self.event.hardest().filter(|_| self.role.has_boards()) {
                b { (t!("grid-hardest", puzzle = one.puzzle, first_try = one.first_try, tried = one.tried)) } br;
            }
            (t!("grid-key"))
        }
    }

    pub(super) fn pupil(&self, place: &Place) -> Markup {
        let (name, is_open) = (&place.player.name, place.waiting == Some(Waiting::Puzzles));
        let situation = match place.waiting {
            Some(Waiting::Puzzles) => t!("puzzles-are-open"),
            Some(Waiting::Start) => t!("puzzles-to-come"),
            _ => words::situation(place),
        };
        html! {
            p.situation role="status" { (situation) }
            @if !self.has_grid() { p { (words::standing(place)) } }
            @for (_, outcomes) in self.pupils().into_iter().filter(|_| self.has_grid()) {
                p { (t!("own-solved", name, solved = outcomes.iter().filter(|one| one.is_solved()).count(), count = outcomes.len())) }
            }
            @if is_open { a.button.primary href="?solve" { (t!("go-to-puzzles")) } }
        }
    }
}
