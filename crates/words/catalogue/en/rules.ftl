### The rules, and why a move or a board is refused.

game-already-over = The game is already over.
cell-taken = Cell { $number } is taken by { $by }.
coordinate-taken = Cell { $cell } (number { $number }) is taken by { $by }.
cell-forbidden = Cell { $cell } is forbidden for X in renju: it makes { $foul }.
pick-free-cell = Pick a free cell.
pick-another-cell = Pick another cell.

unknown-mark = A mark must be X or O, not { $typed }.

cell-unreadable = { $cell } is not a cell.
cell-off-board = { $cell } is off the board.
fault-at-move = Move { $number }: { $fault }

position-both-won = X and O both have a winning line, but the game ends at the first. Take a mark off.
position-shared-cell = Cell { $cell } is given to both X and O.
shift-off-board = That would push a mark off the board.

# A foul is named after \"makes\" or \"made\", or in brackets after its cell.
foul-overline = six or more in a row
foul-double-four = two fours
foul-double-three = two open threes

k-out-of-range =
    { $most ->
        [3] On a { $size } board, K (how many in a row) must be 3.
       *[other] On a { $size } board, K (how many in a row) must be from 3 to { $most }.
    }
renju-board = Renju is five in a row, which doesn't fit on a { $size } board.
renju-k = Renju is five in a row, so K (how many in a row) must be 5.
renju-exact = Choose renju or the exact rule, not both. In renju a longer row wins for O.
rule-renju = Renju: five in a row wins on { $size }
rule-exact =
    { $k ->
        [3] Exactly three in a row wins on { $size }
        [4] Exactly four in a row wins on { $size }
        [5] Exactly five in a row wins on { $size }
        [6] Exactly six in a row wins on { $size }
        [7] Exactly seven in a row wins on { $size }
        [8] Exactly eight in a row wins on { $size }
        [9] Exactly nine in a row wins on { $size }
       *[other] Exactly { $k } in a row wins on { $size }
    }
rule-or-more =
    { $k ->
        [3] Three or more in a row wins on { $size }
        [4] Four or more in a row wins on { $size }
        [5] Five or more in a row wins on { $size }
        [6] Six or more in a row wins on { $size }
        [7] Seven or more in a row wins on { $size }
        [8] Eight or more in a row wins on { $size }
        [9] Nine or more in a row wins on { $size }
       *[other] { $k } or more in a row wins on { $size }
    }
rule-whole-side =
    { $k ->
        [3] Three in a row wins on { $size }
        [4] Four in a row wins on { $size }
        [5] Five in a row wins on { $size }
        [6] Six in a row wins on { $size }
        [7] Seven in a row wins on { $size }
        [8] Eight in a row wins on { $size }
        [9] Nine in a row wins on { $size }
       *[other] { $k } in a row wins on { $size }
    }

board-size = { $width }×{ $height }
size-unreadable = { $typed } is not a board size. Use a number like 15, or width x height like 7x6.
size-out-of-range = Each side of the board must be from 3 to 26.
use-number = Use a number from 1 to { $last }.
use-coordinate = Use a coordinate from a1 to { $corner }, or a number from 1 to { $last }.

status-next = Next: { $mark }
status-winner = Winner: { $mark }
status-draw = Draw

quoted-start = "{ $text }..."
quoted = "{ $text }"
