//! Which buttons a local game has at each moment, and where.

use noughts_engine::{Level, Review};
use noughts_rules::Mark;
use noughts_words::{Text, t};

use crate::{
    Computer, Score,
    actions::{Actions, Effect},
    local::{
        Activity, ClockCommand, CoachCommand, Command, Current, Draft, DraftCommand, Exercise,
        GameCommand, Job, Local, MatchCommand, MoveCommand, Onward, Practice, PracticeCommand,
        Sequel, Survey, Swap2Step, Topic, Turn, stops,
    },
    view::{Button, Buttons, Control, Icon, Shape},
    words,
};

pub(super) struct Moment<'a> {
    pub(super) local: &'a Local,
    pub(super) actions: &'a Actions,
    pub(super) asks_to_resign: bool,
    pub(super) is_component: bool,
    pub(super) suggested_level: Option<Level>,
}

fn all(buttons: Vec<Button>) -> Vec<Control> {
    buttons.into_iter().map(Control::Button).collect()
}

impl Moment<'_> {
    pub(super) fn buttons(&self) -> Buttons {
        let mut buttons = match self.local.current() {
            Current::Playing => self.in_game(),
            Current::Exercise(exercise) if let Some(practice) = self.local.practice() => {
                self.in_practice(exercise, practice)
            }
            Current::Exercise(exercise) => self.in_exercise(exercise),
            Current::Survey(survey) => self.in_survey(survey),
            Current::Draft(draft) => self.in_draft(draft),
        };
        // A component has no script to close the answer with.
        if self.suggests(CoachCommand::Explain) && !self.is_component {
            buttons.reasons = all(vec![self.button(CoachCommand::Explain).primary(true)]);
        }
        buttons
            .background
            .extend(self.background().map(Control::Button));
        buttons
    }

    fn button(&self, effect: impl Into<Effect>) -> Button {
        Button::of(self.actions, effect)
    }

    fn suggests(&self, command: CoachCommand) -> bool {
        self.actions
            .suggested()
            .any(|action| action.effect == command.into())
    }

    fn undo(&self) -> Button {
        self.button(MoveCommand::Undo).icon(Icon::Undo)
    }

    fn hint(&self) -> Button {
        self.button(CoachCommand::NextHint).icon(Icon::Hint)
    }

    fn in_draft(&self, draft: &Draft) -> Buttons {
        let pen = |mark: Mark| {
            let button = Button::new("pen", mark.index(), t!("button-pen", mark));
            let button = button.short(Text::default()).icon(Icon::Mark(mark));
            button.shape(Shape::Pen).pressed(draft.pen() == mark)
        };
        let wipe = self.button(DraftCommand::Wipe).icon(Icon::Bin);
        let done = |sequel| self.button(DraftCommand::Done(sequel));
        let mut computer = done(Sequel::Computer).shape(Shape::Wide).primary(true);
        computer.detail = Some(t!("as-mark", mark = draft.position().next()));
        let foremost = match self.local.practice() {
            Some(_) => done(Sequel::Collect).shape(Shape::Wide).primary(true),
            None => computer,
        };
        Buttons {
            next: all(vec![
                self.button(DraftCommand::Next(draft.position().next().other()))
                    .icon(Icon::Swap),
                self.button(Command::BackToGame),
            ]),
            tools: all(super::transforms(self.actions)),
            replies: all(vec![foremost, done(Sequel::Analyse), done(Sequel::Play)]),
            controls: all(vec![pen(Mark::X), pen(Mark::O), self.undo(), wipe]),
            ..Buttons::default()
        }
    }

    fn in_exercise(&self, exercise: &Exercise) -> Buttons {
        let mut controls = if exercise.is_test {
            vec![self.undo(), self.hint()]
        } else {
            let back = Button::new("step", -1, t!("button-step-back"));
            let on = Button::new("step", 1, t!("button-step-on")).taking_focus();
            vec![
                back.short(t!("button-step-back-short"))
                    .icon(Icon::Back)
                    .idle(!exercise.can_undo()),
                on.short(t!("button-step-on-short"))
                    .icon(Icon::Forward)
                    .idle(!exercise.can_redo()),
            ]
        };
        let wanted = self
            .actions
            .suggested()
            .next()
            .filter(|_| exercise.is_graded());
        let wide = |command: CoachCommand| {
            let is_wanted = wanted.is_some_and(|action| action.effect == command.into());
            self.button(command).shape(Shape::Wide).primary(is_wanted)
        };
        let next = |command| wide(command).short(t!("button-next-short"));
        match exercise.topic {
            Topic::Variation => controls.push(self.hint()),
            Topic::Retry => {
                controls.push(wide(CoachCommand::TryAgain));
                let has_next = self.suggests(CoachCommand::NextFinding);
                controls.extend(has_next.then(|| next(CoachCommand::NextFinding)));
            }
            Topic::Task(_) => {
                controls.extend([wide(CoachCommand::TryAgain), next(CoachCommand::NextPuzzle)])
            }
        }
        let way_back = || all(vec![self.button(Command::BackToGame)]);
        Buttons {
            next: self.thinking().unwrap_or_else(way_back),
            controls: all(controls),
            ..Buttons::default()
        }
    }

    /// The same, but that the last button goes on through the set.
    fn in_practice(&self, exercise: &Exercise, practice: &Practice) -> Buttons {
        let mut buttons = self.in_exercise(exercise);
        if let Some(Control::Button(onward)) = buttons.controls.last_mut() {
            (onward.label, onward.short) = (practice.way_on(), None);
            onward.is_primary |= practice.is_over();
            onward.is_idle = practice.onward() == Onward::Nowhere;
            onward.is_primary &= !onward.is_idle;
        }
        if exercise.is_game() && exercise.is_test {
            buttons.controls.remove(1);
        }
        if practice.is_for_class() && self.thinking().is_none() {
            buttons.next.clear();
        }
        buttons
    }

    fn in_survey(&self, survey: &Survey) -> Buttons {
        let step = if survey.games_left() > 0 {
            Some(self.button(PracticeCommand::StopSurvey))
        } else {
            let has_drills = !survey.findings().list.is_empty();
            has_drills.then(|| self.button(PracticeCommand::Drill).primary(true))
        };
        Buttons {
            next: all(vec![self.button(Command::BackToGame)]),
            controls: all(Vec::from_iter(step)),
            ..Buttons::default()
        }
    }

    fn in_game(&self) -> Buttons {
        let local = self.local;
        let redo = self.button(MoveCommand::Redo).icon(Icon::Redo);
        let reset = self.button(MatchCommand::Reset).icon(Icon::Reset);
        let mut buttons = Buttons {
            next: self.question().unwrap_or_else(|| {
                let mut next = self.others();
                next.extend(
                    self.thinking()
                        .unwrap_or_else(|| Vec::from_iter(self.foremost())),
                );
                next
            }),
            controls: all(vec![self.undo(), redo, self.hint(), reset]),
            ..Buttons::default()
        };
        if local.review().is_some() {
            for command in [CoachCommand::TryAgain, CoachCommand::ShowBetter] {
                let fits = local.hint().is_none() && self.suggests(command);
                buttons
                    .replies
                    .push(self.button(command).idle(!fits).into());
            }
            if !self.is_component {
                let has_lesson = local.lesson_for_mistake().is_some();
                buttons
                    .replies
                    .push(self.button(PracticeCommand::Learn).idle(!has_lesson).into());
            }
        }
        if local.turn() == Turn::Paused && local.is_in_variation() {
            buttons
                .overflow
                .push(self.button(GameCommand::PlayOn).into());
        } else if local.review().is_some_and(Review::is_done) {
            buttons.overflow.push(Control::SaveReview);
        }
        buttons
    }

    /// The answers to a question that must come first.
    fn question(&self) -> Option<Vec<Control>> {
        if self.asks_to_resign {
            let keep = Button::new("do", "show", t!("button-keep-playing"));
            return Some(all(vec![
                keep,
                self.button(GameCommand::Resign).primary(true),
            ]));
        }
        if self.local.warning().is_some() {
            let again = self.button(CoachCommand::TryAgain).primary(true);
            return Some(all(vec![self.button(CoachCommand::PlayAnyway), again]));
        }
        let step = self
            .local
            .swap2_step()
            .filter(|step| step.is_choice() && self.local.turn() == Turn::Person)?;
        let take =
            |mark: Mark| Button::new("take", mark.index(), t!("button-take", mark)).taking_focus();
        let mut choices = vec![take(Mark::X), take(Mark::O)];
        choices.extend((step == Swap2Step::Choose).then(|| self.button(GameCommand::AddTwo)));
        Some(all(choices))
    }

    fn others(&self) -> Vec<Control> {
        let local = self.local;
        match (local.turn(), local.review()) {
            (Turn::Computer, _) if local.is_in_variation() => Vec::new(),
            _ if local.is_in_variation() => all(vec![
                self.button(GameCommand::Delete)
                    .shape(Shape::Bare)
                    .icon(Icon::Bin)
                    .short(Text::default()),
                self.button(GameCommand::Promote)
                    .short(t!("button-promote-short")),
            ]),
            (_, Some(review)) => self.review_steps(review),
            (Turn::GameOver, None) if !self.is_component => {
                let mut buttons = vec![self.button(CoachCommand::Review)];
                buttons.extend(self.suggested_level.map(|level| self.change_level(level)));
                all(buttons)
            }
            (Turn::Paused, None) => all(vec![self.button(GameCommand::PlayOn)]),
            (_, None) => Vec::new(),
        }
    }

    fn review_steps(&self, review: &Review) -> Vec<Control> {
        let (label, short) = if review.is_done() {
            (t!("button-close-review"), t!("button-close"))
        } else {
            (t!("button-cancel-review"), t!("button-cancel"))
        };
        let mut next = self
            .button(CoachCommand::NextFinding)
            .idle(!self.suggests(CoachCommand::NextFinding));
        let stops = stops(review);
        let place = stops.iter().position(|&stop| stop == self.local.cursor());
        next.count = place
            .filter(|_| stops.len() > 1)
            .map(|place| t!("finding-count", number = place + 1, count = stops.len()));
        vec![
            Button::new("do", "close", label).short(short).into(),
            Control::Slot(Some(
                next.short(t!("button-next-short")).icon(Icon::Forward),
            )),
        ]
    }

    fn change_level(&self, next: Level) -> Button {
        let level = words::level(next);
        let (label, short) = if next > self.local.games().level() {
            (t!("button-harder", level), t!("button-harder-short"))
        } else {
            (t!("button-easier", level), t!("button-easier-short"))
        };
        Button::new("level", next, label).short(short)
    }

    fn foremost(&self) -> Option<Control> {
        let (local, games) = (self.local, self.local.games());
        // Later this would take the place of Play again, and a second tap would end the series.
        let is_first_game = games.is_blank()
            && games.time_control().is_none()
            && !games.can_undo()
            && games.score() == Score::default();
        if local.turn() == Turn::GameOver {
            Some(self.button(MatchCommand::PlayAgain).primary(true).into())
        } else if !local.is_live() {
            // In a review, closing it is the way back.
            let is_needed = local.review().is_none() || local.is_in_variation();
            is_needed.then(|| self.button(Command::BackToGame).primary(true).into())
        } else if local.is_paused() {
            Some(self.button(ClockCommand::Resume).primary(true).into())
        } else if local.timed().is_some() {
            Some(self.button(ClockCommand::Pause).into())
        } else if games.computer() != Computer::Neither {
            (local.turn() == Turn::Person).then(|| Control::Remark(t!("your-turn")))
        } else {
            let button = Button::new(
                "computer",
                games.against_computer(),
                t!("button-play-computer"),
            );
            (is_first_game && !self.is_component).then(|| button.into())
        }
    }

    /// For a job that the board waits for, or shows as soon as it is done.
    fn thinking(&self) -> Option<Vec<Control>> {
        let reason = match self.local.job()? {
            Job::Move(..) | Job::Reply(..) | Job::Refute(..) | Job::Deal(_) | Job::Swap2(..) => {
                "turn"
            }
            Job::Outcomes(_) | Job::Puzzle(_) | Job::Complete(_) | Job::Compose(..) => "extra",
            Job::Hint(_) | Job::Review(_) | Job::Analyse(..) | Job::CheckPuzzle(..) => return None,
        };
        let button = Button::new("do", "continue", t!("button-continue"));
        Some(vec![
            button.primary(true).automatic(reason).into(),
            Control::Thinking,
        ])
    }

    fn background(&self) -> Option<Button> {
        let label = match self.local.job()? {
            Job::Review(_) => t!("button-review-on"),
            Job::CheckPuzzle(..) => t!("button-check-puzzle"),
            Job::Analyse(..) => t!("button-look-deeper"),
            _ => return None,
        };
        Some(Button::new("do", "continue", label).automatic("extra"))
    }
}
