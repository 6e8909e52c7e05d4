### A local game.

thinking = Thinking…

status-placing = Placing: { $mark }

button-change-sides = Change sides
button-watch = Watch it play itself
tab-swap2 = Swap2: over to { $name }
guide-opening = { $name }: { $meaning }
guide-local = Undo takes back a move or a reset. A hint draws a line through a threat, with a ring on the place that would finish it. A dashed line is a danger to you.
link-too-long = The variations and comments no longer fit in a link. Download the game to share them.
values-explained = On the board, +3 wins in 3, -3 loses in 3, = draws, and 60 is a 60% chance.
review-press-next = Press Next to see each finding.

classic-place =
    { $number ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
       *[9] bottom right
    }
cell-is-forbidden = empty, { $place }, forbidden for X: { $foul }
cell-is-empty = empty, { $place }
cell-is-last = last move
cell-is-in-line = winning line
board-full = The board is full.
wins-with = { $mark } wins with { $line }.
numbered-move = { $number }. { $mark } { $place }
move-played = { $player } played { $place }.
mark-placed = { $mark } is placed on { $place }.

rule-stated = { $rules }.
who = { $mark } ({ $name })
status-winner-line = Winner: { $mark } with { $line }
tab-you-win = You win as { $mark }
tab-wins = { $player } wins
tab-your-turn = Your turn as { $mark }
tab-to-move = { $player } to move
ending-no-room = X has no allowed move, and O has no room for five.
ending-resignation = { $player } resigned.
ending-time = { $player } ran out of time.
ending-awarded = { $player } was given the game.
ending-agreement = The players agreed to a draw.
ending-foul = { $player } lost by a forbidden move, which made { $foul }.
ending-stranded = { $player } lost, because every free cell is forbidden.
status-with-cause = { $status }. { $cause }
score =
    { $digits ->
        [yes] Score: { $x }: { $x_wins }, { $o }: { $o_wins }, ties: { $ties }
       *[no] Score: { $x } { $x_wins }, { $o } { $o_wins }, ties { $ties }
    }

unknown-computer = The computer must play x, o, both or none.

field-number = { $key } must be a whole number, not { $value }.
field-signed-number = { $key } must be a number, not { $value }.
field-flag = { $key } must be 1 or 0, not { $value }.
field-mark = { $key } must be x or o, not { $value }.
field-score = { $key } must be three numbers like 2-1-0, not { $value }.
field-ending = { $key } must be a result like x-resigned, not { $value }.
field-branch = { $key } must be a move like 3-h8, not { $value }.
field-times = { $key } must be two numbers of milliseconds like 60000,45000, not { $value }.
field-wins-in = { $key } must be the number of moves to win in, from 1 to { $most }, not { $value }.

link-sgf-rules = sgf has other rules than the link.
link-bad-variation = { $text } in tree is no variation.

player-numbered = Player { $number }
computer-numbered = Computer { $number }
computer = Computer
player = Player

puzzle-already-over = That is no puzzle: its game is already over.
state-unreadable = That link is cut short, or is from a newer release of Noughts.

name-empty = The name is empty.
name-too-long = A name can have at most { $most } characters.

refused-out-of-turn = It is the other player's turn.
refused-nothing-to-undo = There is no move to undo.
refused-nothing-to-redo = There is no undone move to redo.
refused-game-over = The game is over.
refused-nobody-to-resign = The computer plays on to the end.
refused-no-variations = There is no variation yet. To start one, go to an earlier move and play another.
refused-no-such-variation = There is no such variation.
refused-not-in-variation = This is the game itself. Go to a variation first.
refused-no-previous-game = There is no earlier game.
refused-no-score = The score is already clear.
refused-no-outcomes = Outcomes are shown on boards of up to 36 cells. Ask for a hint instead.
refused-nothing-to-review = There are no moves to review yet.
refused-no-review = Start a review first.
refused-no-findings = The review has no other finding.
refused-not-at-mistake = That needs a review that has found a mistake.
refused-nothing-to-show = There is nothing to show yet. Ask for a hint, an analysis or a review first.
refused-in-test = Find the move first, or ask for a hint.
refused-graded = That try is over. Try again, or go to the next.
refused-in-exercise = That would change the game behind this. Go back to the game first.
refused-no-such-candidate = That move is not among the best. Play it to see what follows.
refused-in-draft = Finish setting up the position first, or cancel it.
refused-no-clock = No clock is running.
refused-no-draft = No position is being set up.
refused-no-such-opening = A balanced or swap2 opening needs a board of at least 36 cells, with four or more in a row.
refused-in-opening = Finish the swap2 opening first. Undo takes a step of it back.
refused-choose-again = Choose a mark again. Then redo brings back any later moves.
refused-no-choice = That choice isn't open now.

level-numbered = level { $level }
level-step-up = { $wins } wins in a row! Step up to { $level }?
level-step-down = A tough opponent. Step down to { $level }?
resign-by-name = { $player }: Resign this game?
title-won = { $name } won
title-drawn = drawn
title-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
title = { $size }, { $progress }
title-with-players = { $size }, { $progress }, { $x } v { $o }
comment = Comment: { $comment }
variation-over = This is only a variation, so it doesn't count. The game is kept.
moves-undone = These moves were undone. A move here plays them again.
in-variation = This is a variation. The game is kept.
undo-brings-players = Undo brings back the last game, with its players and score.
undo-brings-game = Undo brings the last game back.
players-swap2 = { $x } opens against { $o }.
players = { $x } is X and { $o } is O.
level-told = The level is { $level }.
board-empty = The board is empty.
marks-set-up = These marks were set up.
at-move = At move { $number } of { $length }.
hint-ask-again = Ask again for the move.
draft-advice = Put an { $mark } on a free place, or take a mark off.
look-at = Look at { $places }.
undone = Taken back.
promoted = That variation is now the game.
deleted = The variation is deleted. Undo brings it back.
new-game = New game.
new-game-swapped = New game: { $players }
no-opening = No even opening was found on this board, so it starts empty.
swap2-adding = The choice is to add two more.
swap2-took = The choice: { $name } takes { $mark }.
game-open = The game is open.
shortened = The game now ends here. Its later moves come back under the old rules.
restored = That change is taken back.
reopened = Back to this game: { $title }.
score-cleared = The score is cleared. Undo brings it back.
position-set-up = The position is set up.
no-puzzle = No puzzle was found on this board. Try another board.
analysis-switched =
    { $on ->
        [yes] The analysis is on.
       *[no] The analysis is off.
    }

renju = X may not make six in a row, two fours or two open threes, unless the move makes exactly five. O may make anything. If X has no allowed move, O wins if it has room for five, and otherwise it is a draw.
kind-renju = Renju
kind-exact = Exactly five
kind-free = Five or more
opening-free = Free
opening-free-is = The board starts empty, which favours X.
opening-balanced = Balanced
opening-balanced-is = A few marks are given, so that neither side starts ahead.
opening-swap2 = Swap2
opening-swap2-is = One player places three marks, and the other chooses a side.
swap2-open = Swap2: { $x } places X, O and X, now { $next }. Keep it even, as { $o } then chooses a mark.
swap2-choose = Swap2: { $o } takes X, takes O and moves, or adds O and X and lets { $x } choose.
swap2-add = Swap2: { $o } adds O and X, now { $next }. Keep it even, as { $x } then chooses a mark.
swap2-choose-again = Swap2: { $x } takes X, or takes O and moves.
swap2-chosen = The marks are chosen: { $x } is X and { $o } is O.
balanced-given = Balanced opening: the first { $given } marks are given, so that neither side starts ahead.
forbidden-cell = { $cell } ({ $foul })
forbidden-cells = Forbidden for X: { $cells }.
tip-place = Try { $place }: it keeps the opening near even. This is a guess.
tip-take = Try taking { $mark }: it stands better. This is a guess.
tip-add = Try adding two: neither mark seems to stand better.
mark-at = { $mark } { $place }
opening-dealt = The opening is { $marks }.

refused-no-warning = No move has been stopped.

button-go-on = Go on against the computer

you-have = You are { $seat }.

verdict-you = You win!
verdict = { $name } wins!
verdict-draw = It's a draw!
now-x-you = You are X now.
now-x = { $name } is X now.
file-name = { $x } v { $o }

now-o-you = { $name } is X now, and you are O.
