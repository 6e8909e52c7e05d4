### Opening a file, a link, a move list or a diagram.

diagram-no-rows = The diagram has no rows.
diagram-uneven-row = Row { $row } of the diagram has { $count } cells, not { $width }. Write a dot for each empty cell.
diagram-players-only = Each row has a player but no cell. Add the cells, or for a diagram write a dot for each empty one.
diagram-spaces = The diagram's spaces don't show which cells are empty. Write a dot for each empty cell.

diagram-size = The diagram is { $width }×{ $height }, but each side must be from 3 to 26. Write a dot for each empty cell.
diagram-odd-cell = { $face } in the diagram is not X, O or an empty cell.
diagram-numbers = The diagram's numbers, from { $first }, are not those of its empty cells. Write X, O, and a dot for each empty cell.
diagram-text-beside = The text beside the diagram is left out: { $line }

diagram-words-between = The diagram has words between its rows.
diagram-several = That is more than one diagram. Open one at a time.
diagram-rows-missing = The diagram's rows before { $lowest } are missing. Copy the whole board.

file-unknown-rule = The rules named { $rule } are unknown, and are not applied.
file-renju-not-five = The file names renju, but isn't five in a row, so no move is forbidden.
file-own-rules = The file states its own rules. { $rules }.
move-of-wrong-mark = It is { $mark }'s, but { $next } is to move.
move-off-board = It is off the board.

list-choose-board = A move list doesn't state its board, so choose that first.
list-heading-left-out = The heading is left out: { $heading }
list-header-left-out = The text above the moves is left out: { $title }. If it heads the players' columns, the first is taken as X's.
list-title-left-out = The text above the moves is left out: { $title }
list-no-game = { $first } is not a game.
list-columns-ambiguous = Those pairs are ambiguous: they could be row and column or x and y, from 0, from 1 or from the centre.
list-o-before-x = The header has O's column before X's. Put X's first, since X moves first.

list-like-diagram = That looks like a diagram with numbered moves. Draw it with X and O, or list the cells that were played.
list-text-after = The text after the moves is left out: { $words }
list-cell-in-brackets = { $cell } is in brackets, so it may not have been played. Leave it or them out.
list-stray-number = The number { $number } stands among coordinates, and doesn't count the moves. Leave such numbers out.
list-numbers-as-cells = Numbers such as { $number } are read as cells.
list-counters-ambiguous = The first numbers on the lines could count the moves, or be cells. To count them write 1. and 2., or else put all the cells on one line.
list-no-counters = Every number is read as a cell. To count the moves, write 1. and 2.

list-wrong-counter = The number { $number } stands before move { $move_number }. Check for a missing move, a second game, or another column of numbers.
list-pairs-ambiguous = Pairs like { $first },{ $second } are ambiguous: they could be row and column or x and y, from 0, from 1 or from the centre.
list-pairs-advice = Write each move as a coordinate like h8, or put cell numbers on one line.

list-could-be-openings = That could be one game, or a list of openings with one on each line. For one game, put its moves on one line. For one opening, keep only its line.
list-read-as-one = It is read as one game.

sheet-column-left-out = A column is left out: { $heading }
sheet-only-counts = The sheet counts its moves, but has no column of cells. Add one that is headed Cell.
sheet-no-cells = The sheet has no cells. That column is empty or missing.
sheet-no-x = The sheet has no moves for X, who is Black. That column is empty or missing.
sheet-no-o = The sheet has no moves for O, who is White. That column is empty or missing.

file-opened-up-to-move = The game is opened up to that move.
file-result-differs =
    { $winner ->
        [X] The file gives the result as a win for X, though the board shows otherwise.
        [O] The file gives the result as a win for O, though the board shows otherwise.
       *[nobody] The file gives the result as a draw, though the board shows otherwise.
    }
file-result-early =
    { $winner ->
        [X] The file gives the result as a win for X, though the board is unfinished.
        [O] The file gives the result as a win for O, though the board is unfinished.
       *[nobody] The file gives the result as a draw, though the board is unfinished.
    }
rules-for-other-board = Those rules are for another board.
file-has-fewer-games =
    { $count ->
        [one] The file holds only { $count } game.
       *[other] The file holds only { $count } games.
    }

playok-turn-order = Turn { $number } is out of order, so moves may be missing.
playok-after-result = The text after the result is left out, from { $word }.
playok-other-game = The file records another kind of game: its GameType is { $kind }.
playok-no-move = Move { $number }: { $word } is no move of a PlayOK game.

psq-no-header = The PSQ header is missing.
psq-no-move = { $line } is not a move.

rec-usual-board = Piskvork's REC format states no board, so it is opened on 20×20.

sgf-variations-in-setup = Variations that start in the middle of the setup stones are left out.
sgf-other-game = The file records another kind of game: its GM is { $kind }.
sgf-setup-order = The first { $given } moves are setup stones, so their order is made up.
sgf-cut-off = The file is cut off, so moves may be missing.
sgf-setup-off-board = The setup stone { $stone } doesn't fit the board.
sgf-setup-with-mover = The file sets up { $x } X and { $o } O stones, with { $mover } to move. No alternating order of moves gives that, so Noughts can't represent it.
sgf-setup-uneven = The file sets up { $x } X and { $o } O stones. No alternating order of moves gives that, so Noughts can't represent it.

sgf-too-deep = The file nests variations over { $most } deep.

sgf-setup-in-game = Stones are added or removed in mid-game, which Noughts can't represent.
sgf-pass = It is a pass, which Noughts can't represent.
sgf-no-point = { $value } is not a point.

file-too-large = The file is larger than { $mib } MiB.
file-renlib = That is a RenLib library. Export it from RenLib as SGF.
file-not-text = The file is not text, or is UTF-16 with no byte-order mark.
file-empty = The file is empty.
file-garbled-name = A name has letters that can't be read. Save the file as UTF-8.
text-too-long = The text is too long for a move list or a diagram.

file-formats = Noughts reads SGF, Piskvork's PSQ and REC, PlayOK, Yixin's SAV, move lists, diagrams and links.

yixin-wrong-count = This Yixin file says that it has { $count } moves, but has { $found }.

listed-draw = a draw
listed-unfinished = unfinished
listed-game = { $x } – { $o }, { $result }, { $moves }
listed-dated-game = { $x } – { $o }, { $date }, { $result }, { $moves }

link-several-lists = That link holds more than one list of cells, and Noughts can't tell what each is. Copy the moves from its page instead.
link-no-moves = That link doesn't hold a game's moves, and Noughts fetches nothing. Download the game from its page, and open that file.
link-white-first = In that link White moves first, which Noughts can't represent.

unknown-opening = The opening must be free, balanced or swap2.

file-many-games = Only the first { $most } of its games are listed. The noughts command opens any of them.
file-several-games = The file holds several games. The first is open, or choose another.
file-large-tree = Its variations and comments are over { $kib } KiB, so only its main variation is opened. The noughts command opens it whole.
