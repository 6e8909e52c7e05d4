//! A local game: the board, with what the moment calls for around it.

use maud::{Markup, html};
use noughts_play::{
    Opening,
    local::{Event, Grade, Job, Turn},
    words::{self, Voice},
};
use noughts_rules::Mark;

use super::{
    Host,
    board::{self, Board},
    coach,
    context::View,
    controls, events, help, more,
    moves::MoveList,
    next, parts, review, setup,
};

const ADVICE: &str = "Undo takes back a move or a reset. To try something else, pick an earlier \
    move and play on: the game is kept.";

impl View<'_> {
    pub(crate) fn render(&self) -> Markup {
        let (local, size) = (self.local, self.local.game().size());
        let ranks = Some(local.ranks().to_string()).filter(|ranks| !ranks.is_empty());
        // A puzzle's link is not that of the game behind it, which stays stored as it was.
        let summary = (!local.is_unplayed() && !local.is_puzzle()).then(|| words::title(local));
        html! {
            div.noughts data-link=(self.link) data-state=(self.state) data-game=(local.game_number())
                data-series=(local.series_number()) data-over[local.tree().ending().is_some()]
                data-title=(words::local_tab(local)) data-summary=[summary] data-ranks=[ranks]
                data-salvaged[self.page.reply.is_salvaged] {
                div.layout.coached[local.review().is_some() || local.has_activity()].analysed[local.is_analysing()] data-w=(size.width()) data-h=(size.height()) {
                    (parts::head(local.game().rules()))
                    (self.form("table", &self.table()))
                    @if self.is_component() {
                        div.corner { (parts::preference("sound", "Sound", false)) }
                    } @else {
                        div.recent role="group" aria-label="Recent games" hidden[local.has_activity()] { p.label aria-hidden="true" { "Go back to" } div data-ours {} }
                        (parts::menu(&[("setup", "New game", true), ("puzzles", "Puzzles", false), ("more", "More", true)]))
                        div.side {
                            (parts::sheet("setup", "New game", true, &setup::render(self)))
                            (parts::sheet("more", "This game", true, &more::render(self)))
                        }
                        (coach::puzzles(self))
                        (help::render(local.game().rules(), &self.advice()))
                    }
                }
                (events::render(&self.page.reply.events, local.game()))
                (coach::stylesheet(self))
            }
        }
    }

    fn advice(&self) -> String {
        let opening = Some(self.local.opening()).filter(|&opening| opening != Opening::Free);
        let opening = opening
            .map(words::opening_choice)
            .map(|(name, what)| format!("{name}: {what}"));
        words::join([opening, Some(ADVICE.to_owned())])
    }

    fn table(&self) -> Markup {
        let local = self.local;
        let player = |mark| {
            let level = html! { @if local.computer().plays(mark) { small { (words::level(local.level())) } } };
            (local.name(mark), level)
        };
        let winner = events::fresh_winner(&self.page.reply.events);
        let is_solved = self
            .page
            .reply
            .events
            .contains(&Event::Graded(Grade::Solved));
        let celebrates = is_solved || winner.is_some_and(|mark| !local.computer().plays(mark));
        let (branches, size) = (local.branches(), local.game().size());
        let moves = MoveList {
            size,
            listed: local.listed(),
            cursor: local.cursor(),
            first: local.first_listed(),
            uncounted: if local.has_activity() {
                local.shared()
            } else {
                0
            },
            shared: local.shared(),
            branches: &branches,
            review: local.review(),
            extra: next::overflow(self),
        };
        let has_moves = !self.is_component() || !branches.is_empty() || !local.is_live();
        let has_moves = has_moves && !local.is_testing() && local.draft().is_none();
        let review = local.review().filter(|_| !local.has_activity());
        html! {
            @if local.has_activity() { (coach::heading(self)) } @else { (parts::score(Mark::BOTH.map(player), local.score(), local.actor())) }
            (parts::status(&words::status(local), local.active()))
            (parts::stage(&self.board().render(), celebrates))
            div.next { (next::render(self)) }
            (parts::messages(&self.notice(), &self.news()))
            div.advice { (controls::for_finding(self)) (coach::analysis(local)) (coach::background(local)) }
            (controls::render(self))
            div.contents { @if has_moves { (moves.render()) } }
            div.contents { @if let Some(review) = review { (review::graph(review, local.cursor())) } }
        }
    }

    fn board(&self) -> Board<'_> {
        let local = self.local;
        Board {
            game: local.game(),
            id: match self.host {
                Host::Component(id) => id,
                _ => "n",
            },
            // A tap would take O unasked.
            open: local.turn() == Turn::Person && !local.is_choosing(),
            overlay: local.overlay(),
        }
    }

    /// What only a screen reader needs, because everyone else sees it on the board.
    fn news(&self) -> String {
        let (local, events) = (self.local, &self.page.reply.events);
        let is_deepening = matches!(local.job(), Some(Job::Analyse(..)));
        if events.contains(&Event::Analysed) && is_deepening {
            // The last move's news must not be cut short by figures that are about to change.
            return Voice::Page.last_move(local).unwrap_or_default();
        }
        let told = Some(self.told(Audience::ScreenReader)).filter(|told| !told.is_empty());
        let forbidden = words::forbidden(local.game()).filter(|_| local.turn() == Turn::Person);
        words::join([told, Voice::Page.lit(local), forbidden])
    }

    /// The last action's events that are meant for `audience`, in words.
    fn told(&self, audience: Audience) -> String {
        let events = self.page.reply.events.iter().copied();
        let events = events.filter(|&event| Audience::of(event) == Some(audience));
        words::join(events.map(|event| Voice::Page.event(self.local, event)))
    }

    fn notice(&self) -> String {
        let (local, reply) = (self.local, &self.page.reply);
        if reply.events.contains(&Event::NoPuzzle) {
            return self.told(Audience::Everyone);
        }
        if let Some(notice) = reply.notice.clone().or_else(|| Voice::Page.advice(local)) {
            return notice;
        }
        if let (true, Ok(mark)) = (reply.asks_to_resign, local.resigner()) {
            return words::resign(local, mark);
        }
        let notes = Some(reply.file_notes.join(" ")).filter(|notes| !notes.is_empty());
        if let (Some(refusal), []) = (&notes, &reply.events[..]) {
            return refusal.clone();
        }
        let review = local.review().filter(|_| !local.is_in_variation());
        let has_link = !self.is_component();
        let notice = words::join([
            Some(self.told(Audience::Everyone)).filter(|text| !text.is_empty()),
            notes,
            review.map(review::summary),
            words::opening(local).or_else(|| words::whereabouts(local)),
            words::comment(local),
            self.suggested_level()
                .and_then(|_| words::suggestion(local)),
            (has_link && !self.fits_link).then(|| words::LINK_TOO_LONG.to_owned()),
        ]);
        if notice.is_empty() && local.is_analysing() && local.game().size().area() > board::TINY {
            return words::VALUES.to_owned();
        }
        notice
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Everyone,
    /// Everyone else sees it on the board.
    ScreenReader,
}

impl Audience {
    /// Advice has none, because the notice shows it for as long as it holds.
    fn of(event: Event) -> Option<Self> {
        match event {
            Event::Nudged
            | Event::Hinted(_)
            | Event::Advised
            | Event::Reviewed
            | Event::FindingShown => None,
            Event::LessonShown | Event::Tried(..) | Event::Graded(_) | Event::DraftShown => None,
            Event::Promoted
            | Event::Deleted
            | Event::ScoreCleared
            | Event::Opened
            | Event::Judged
            | Event::Shortened
            | Event::Restored
            | Event::NoPuzzle
            | Event::NoOpening
            | Event::SetUp
            | Event::Reopened => Some(Self::Everyone),
            _ => Some(Self::ScreenReader),
        }
    }
}
