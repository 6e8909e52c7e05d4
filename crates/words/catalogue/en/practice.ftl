### Lessons, sets and drills. The lessons' own words are in lessons.ftl.

as-sentence = { $words }.
goal-unknown = { $mark } to move.
goal-win =
    { $moves ->
        [one] { $mark } to win in 1 move.
       *[other] { $mark } to win in { $moves } moves.
    }
goal-force = { $mark } to win. Any way that forces it is right.
goal-hold =
    { $moves ->
        [1] { $mark } to move. Stop { $other } from winning.
       *[other] { $mark } to move. Stop { $other }'s attack.
    }
goal-match =
    { $played ->
        [yes] { $mark } went wrong here. Find a better move.
       *[no] { $mark } to move. Find the best move.
    }
goal-draw = Play { $mark }, and don't lose.
heading-lesson = { $title }, { $number } of { $count }
heading-set = Puzzle { $number } of { $count }
heading-drills = Drill { $number } of { $count }
set-of-puzzles =
    { $count ->
        [one] 1 puzzle on { $size }
       *[other] { $count } puzzles on { $size }
    }
set-of-drills =
    { $count ->
        [one] 1 drill
       *[other] { $count } drills
    }
outcome-not-yet = not yet
outcome-missed = tried, not yet solved
outcome-later = solved later
outcome-first-try = first try
punished-slowly = Not that one. Now { $name } wins: follow the numbers.
test-held = You didn't lose. Well held!
test-lost = The computer won this one. Try again!
test-lost-by = The computer won. It could force that once you played { $place }. Try again!

## The end of a lesson or a set.

solved-so-many = You solved { $solved } of { $count }.
to-repeat = To try again: { $numbers }.
many-to-repeat = There are { $count } to try again.
lesson-done = Lesson done! Next: { $title }.
test-passed = You passed! Even the best computer couldn't beat you.
course-done = That was the last lesson. Well done!
set-done =
    { $count ->
        [one] Solved!
       *[other] You solved all { $count }. Well done!
    }
drills-done = No more drills are due today. Those that you missed come back first.
button-next-task = Next
button-skip = Skip
button-next-lesson = Next lesson
button-repeat = Try those again
button-restart-set = Start again

## Actions.

button-lesson = Lesson
key-lesson = lesson
help-lesson = The lesson about this mistake, or else the course
key-onward = next
type-onward = next to go on
button-collect = Add to the set
button-remove-task = Take this one out
button-worksheet = Worksheet
button-stop-survey = Stop here
button-drill = Practise these mistakes
refused-empty-task = Put some marks on the board first.
help-onward = Go on to the next step or puzzle
help-step = With a number, go to that step or puzzle
refused-no-set = There is no set to play.
refused-no-such-task = Choose a number from 1 to { $count }.
refused-task-stays = A lesson keeps its steps, and a set keeps at least one puzzle.
refused-no-hints-in-test = The test has no hints.
refused-in-class = That can't be done in an event.

## Making and opening sets.

no-such-lesson = There is no lesson called { $name }. The lessons are: { $ids }.
no-such-idea = There is no idea called { $name }. The ideas are: { $ideas }.
theme =
    { $theme ->
        [block] Blocks
        [fork] Forks
        [stop-fork] Stopping a fork
        [four-three] Four-threes
        [double-three] Double threes
        [run] Runs of fours
       *[trap] Renju's traps
    }
recipe-count = A new set has from 1 to { $most } puzzles.
recipe-length = A win takes from 1 to { $most } moves.
recipe-board =
    { $theme ->
        [trap] Traps need the renju rule.
       *[other] That idea needs a board where four or more in a row win.
    }
recipe-idea-length = { $idea } can't be a win in { $moves }. Leave the length open.
composing = Making puzzles: { $made } of { $count }.
few-puzzles = Only { $count } such puzzles could be found.
set-too-large = A set can have up to { $most } puzzles.
set-link-damaged = Puzzle { $number } of this link can't be read. The link may have been cut short.
set-has-no-position = The file has no position to solve. { $cause }
task-is-over = The game is over in that position, so there is nothing to solve.
game-left-out = Game { $number } is left out. { $cause }
games-left-out =
    { $count ->
        [one] 1 game was left out.
       *[other] { $count } games were left out.
    }
several-such-players = Several players are called { $name }: { $names }. Give the whole name.

## One's own mistakes.

my-mistakes = My mistakes
survey-progress = Looking through game { $number } of { $count }.
count-of-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
findings =
    { $count ->
        [0] No mistake was found in { $games }.
        [one] 1 mistake in { $games }.
       *[other] { $count } mistakes in { $games }.
    }
fault =
    { $fault ->
        [missed_win] Missing a win in one move
        [missed_block] Not blocking
        [missed_fork] Missing a fork
        [missed_attack] Missing a forced win
        [allowed_fork] Allowing a fork
        [allowed_attack] Allowing a forced win
        [attacked_too_soon] Attacking too soon
        [passed_over_attack] Passing over an attack
        [wrong_defence] Blocking in the wrong place
        [left_room] Leaving the opponent room to attack
       *[lost_ground] Losing ground
    }
finding-place = Game { $game }, move { $number }

## The page.

learn = Learn to play
lessons = Lessons
practice = Practice
steps = Steps
course-classic = Noughts and crosses
course-five = Five in a row
lesson-finished = finished
lesson-link = Lesson: { $title }
sets-and-mistakes = Sets, worksheets and my mistakes
kept-sets = Go back to a set
make-set = Make a set of puzzles
make-the-set = Make the set
set-up-by-hand = Set up by hand
add-position = Add a position
idea = Idea
any-idea = Any
length = Length
any-length = Any
win-in = Win in { $moves }
how-many = How many
open-set = Open a set
set-file = A file of positions, such as an SGF collection
open-as-set = Play as a set of puzzles
download-set = Download
give-to-class = Give to a class
my-results = My results
mistakes-in-recent = Find them in my recent games
no-recent-games = This browser has no games of yours yet. Play one first.
games-file-to-survey = Or in a file of games
player-to-survey = Whose mistakes? Leave it empty for everyone's
find-mistakes = Find the mistakes
commonest-mistakes = Mistakes, the commonest first
print = Print
worksheet-progress = Working out the answers: { $done } of { $count }.
worksheet-name = Name:
worksheet-answers = Answers
worksheet-answer =
    { $count ->
        [one] Play { $cells }.
       *[other] Any of these: { $cells }.
    }
