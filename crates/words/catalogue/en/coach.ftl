### Hints, analysis, reviews and puzzles.

# An idea says what a move does. It stands as $idea in other messages, after \"it\" or \"which\".
idea-wins =
    { $line ->
        [row] completes your row and wins
        [column] completes your column and wins
       *[diagonal] completes your diagonal and wins
    }
idea-strands = leaves X no allowed move, and wins
idea-trap = makes a four that X may not block, as that cell is forbidden
idea-blocking-fork =
    { $line ->
        [row] blocks { $other }'s row and makes two threats at once
        [column] blocks { $other }'s column and makes two threats at once
       *[diagonal] blocks { $other }'s diagonal and makes two threats at once
    }
idea-blocks =
    { $line ->
        [row] blocks { $other }'s row
        [column] blocks { $other }'s column
       *[diagonal] blocks { $other }'s diagonal
    }
idea-overlooks = doesn't stop { $other } from winning
idea-fork = makes two threats at once
idea-four-three =
    { $gomoku ->
        [yes] makes a four and an open three at once
       *[no] threatens to win and builds an open line too
    }
idea-double-three =
    { $gomoku ->
        [yes] makes two open threes at once
       *[no] builds two open lines at once
    }
idea-run = starts a run of threats that { $other } must answer
idea-threat =
    { $gomoku ->
        [yes] makes a four, so { $other } must block it
       *[no] threatens to win, so { $other } must block
    }
idea-stops-fork =
    { $gomoku ->
        [yes] stops { $other } from making two fours or an open four
       *[no] stops { $other } from making two threats at once
    }
idea-open-three = makes an open three
idea-open-line =
    { $line ->
        [row] builds a row that is open at both ends
        [column] builds a column that is open at both ends
       *[diagonal] builds a diagonal that is open at both ends
    }
idea-prepares = sets up threats that { $other } can't stop
idea-only-move = is the only move that doesn't lose
idea-hinders =
    { $line ->
        [row] gets in the way of { $other }'s row
        [column] gets in the way of { $other }'s column
       *[diagonal] gets in the way of { $other }'s diagonal
    }
idea-builds =
    { $line ->
        [row] makes a row longer
        [column] makes a column longer
       *[diagonal] makes a diagonal longer
    }
idea-spreads = leaves room to make a line
idea-waits = fills a cell that no line needs

level-easy = easy
level-medium = medium
level-hard = hard
level-best = best
unknown-level = The level must be easy, medium, hard or best, or a number from 1 to 12.

review-no-moves = There are no moves to review.
review-flawless-proven = No move gave anything away (proven).
review-flawless-estimated = No move gave anything away (estimated).
review-marks =
    { $count ->
        [one] The review marks { $count } move.
       *[other] The review marks { $count } moves.
    }

outlook-win = win
outlook-draw = draw
outlook-loss = loss

proof-wins-in = { $mark } wins in { $moves }.
proof-wins = { $mark } can force a win.
proof-draw = Best play is a draw.
value-wins = wins in { $moves }
value-wins-fastest = wins in { $moves }, fastest
value-loses = loses in { $moves }
value-draws = draws
value-chances = { $chances }%
hint-proven-draw = Proven: best play is a draw.
hint-proven = Proven: { $proof }
win-by-trap = In the end X may not block on { $place }, as that cell is forbidden.
win-is-fastest = No win is faster.
win-may-not-be-fastest = There may be a faster win.
hint-only = Every other move loses.
hint-guess = This is a guess.
idea-lets-win = lets { $mark } win on { $place }
idea-lets-attack = lets { $mark } play { $place }, which { $idea }
idea-lets-play = lets { $mark } play { $place }
candidate = { $place } { $value }: it { $idea }. { $variation }.
candidate-in-short = { $place } { $value }
best-moves-told = Best for { $mark }: { $moves }.
between-groups = ;{ " " }
outcomes-proven = { $outlook } { $cells }
outcomes-unproven = not proven { $cells }
outcomes = Outcomes: { $groups }.

heading-variation = What could happen
heading-retry = Try move { $number } again
heading-no-answer = A puzzle with no answer
heading-doubtful = Can { $mark } win in { $moves }?
heading-daily = Today: { $mark } to win in { $moves }
heading-puzzle = { $mark } to win in { $moves }
try-chances = { $pupil }'s chances look like { $chances }%.
try-waiting = { $mark } plays { $place }.
try-right = Good! { $mark } answers { $place }. Now win in { $moves }.
try-mended = Well done! { $pupil } plays { $place }.
idea-told = It { $idea }.
try-solved = Solved!
try-first = First try, too!
try-slower = That wins too, but there is a faster way.
try-answered-sharply = { $mark } answers { $place }, which { $idea }.
try-answered = { $mark } answers { $place }.
try-no-quick-win = Now { $pupil } has no quick win.
try-wrong = Not that one.
step-sharp = { $number }. { $mark } plays { $place }, which { $idea }.
step-quiet = { $number }. { $mark } plays { $place }.
step-defend = Step on, or try your own move for { $mark }.
task-no-answer = This puzzle has no answer: { $mark } can't force a win in { $moves } here.
task-doubtful = This puzzle may have no answer: no win in { $moves } was found for { $mark }.
task-puzzle =
    { $moves ->
        [1] { $mark } to win in 1. Find the move that wins.
       *[other] { $mark } to win in { $moves }. Find the move that wins, whatever { $other } does.
    }
task-retry = { $mark } played { $place } here. Find a better move.
task-variation = The variation starts here. Step on, or try your own move.
draft-has = { $mark } has { $places }.
draft-has-nothing = { $mark } has nothing.
draft-put = Put { $mark } on { $place }.
draft-taken = Took the mark off { $place }.
draft-next = { $mark } moves first.
marks-turned = The marks are turned.
marks-mirrored = The marks are mirrored.
marks-shifted-left = The marks are shifted left.
marks-shifted-right = The marks are shifted right.
marks-shifted-up = The marks are shifted up.
marks-shifted-down = The marks are shifted down.
draft-cleared = The board is clear.

review-cut-late = The review was cut short before its closer look at the moves that mattered, so it may have missed or misjudged some.
review-cut-early = The review was cut short with { $judged } of { $moves } moves seen, so it may have missed or misjudged some.
review-progress = Reviewed { $judged } of { $moves } moves.
review-closer = Looking closer at the moves that mattered.
turning-point = This was the turning point.
forced-finish = After move { $played } the finish is forced: { $proof }
mistake-better =
    { $sure ->
        [yes] Better was { $place }: it { $idea }.
       *[no] Probably better was { $place }: it { $idea }.
    }
mistake-missed-win = Move { $number }, { $mark } on { $place }, missed a win.
mistake-missed-block = Move { $number }, { $mark } on { $place }, missed a block.
mistake-allowed-proven-win = Move { $number }, { $mark } on { $place }, allowed a forced win.
mistake-slipped-win =
    { $proven ->
        [yes] Move { $number }, { $mark } on { $place }, let a forced win slip (proven).
       *[no] Move { $number }, { $mark } on { $place }, let a forced win slip (estimated).
    }
mistake-win-to-loss =
    { $proven ->
        [yes] Move { $number }, { $mark } on { $place }, turned a win into a loss (proven).
       *[no] Move { $number }, { $mark } on { $place }, turned a win into a loss (estimated).
    }
mistake-gave-away-win =
    { $proven ->
        [yes] Move { $number }, { $mark } on { $place }, gave away a win (proven).
       *[no] Move { $number }, { $mark } on { $place }, gave away a win (estimated).
    }
mistake-lost =
    { $proven ->
        [yes] Move { $number }, { $mark } on { $place }, lost the game (proven).
       *[no] Move { $number }, { $mark } on { $place }, lost the game (estimated).
    }
mistake-allowed-win = Move { $number }, { $mark } on { $place }, allowed a forced win (proven).
mistake-fell-behind = Move { $number }, { $mark } on { $place }, left the other player well ahead (estimated).
mistake-fall = { $mark }'s chances went from { $from }% to { $to }%.
mistake-still-wins = { $mark } can still win.
mistake-only-draws = { $mark } can now only draw.
blameless-time = { $mark } ran out of time in a game that wasn't lost.
blameless-resigned = { $mark } resigned in a game that wasn't lost.
blameless-awarded = { $mark } was given the loss in a game that wasn't lost.
blameless-from-start = { $mark } could force a win from the start.
blameless-slowly = { $mark } fell behind little by little.
turning-point-nearest = The nearest thing to a turning point is move { $number }, { $mark } on { $place }.
review-unfinished = This review is unfinished.
