### What the coach says first: about twelve words, to the player. The rest waits behind Why?.
###
### $kind is what a move does. "four_three", "double_three", "open_three" and "four" are used only where
### five in a row win. $other is the opponent's name.

nudge =
    { $kind ->
        [wins] You can win here. Finish your line!
        [strands] You can win right now.
        [blocks] { $other } can win here. Block it!
        [blocking_fork] { $other } can win here. Block it!
        [overlooks] { $other } is about to win.
        [trap] You can use a cell that is forbidden to { $other }.
        [fork] You can make a fork. Can you see where?
        [four_three] You can make a four-three. Can you see where?
        [double_three] You can make a double three. Can you see where?
        [two_lines] You can build two lines at once. Can you see where?
        [run] You can win with one threat after another.
        [prepares] You can force a win, starting with a quiet move.
        [threat] You can make a threat that { $other } must block.
        [four] You can make a four that { $other } must block.
        [stops_fork] { $other } is about to make a fork. Stop it!
        [open_three] You can make an open three. Can you see where?
        [open_line] You can build a line that is open at both ends.
        [only_move] Take care: only one move doesn't lose.
        [hinders] Look for a way to get in the way of { $other }.
        [builds] Look for a line that you can add to.
       *[other] Look for the place with the most room for lines.
    }
suggestion =
    { $kind ->
        [wins] Try { $place }: it wins!
        [strands] Try { $place }: it wins!
        [blocks] Try { $place }: it blocks { $other }.
        [blocking_fork] Try { $place }: it blocks { $other } and makes a fork.
        [overlooks] Try { $place }, though it can't stop { $other }.
        [trap] Try { $place }: the block is forbidden to { $other }.
        [fork] Try { $place }. That's a fork: two ways to win.
        [four_three] Try { $place }. That's a four-three.
        [double_three] Try { $place }. That's a double three.
        [two_lines] Try { $place }: it builds two lines at once.
        [run] Try { $place }: one threat after another wins.
        [prepares] Try { $place }: it leads to a win.
        [numbered] Try { $place }, then follow the numbers to win.
        [threat] Try { $place }: it makes a threat that { $other } must block.
        [four] Try { $place }: it makes a four that { $other } must block.
        [stops_fork] Try { $place }: it stops a fork.
        [open_three] Try { $place }: it makes an open three.
        [open_line] Try { $place }: that line is open at both ends.
        [only_move] Try { $place }: every other move loses.
        [hinders] Try { $place }: it gets in the way of { $other }.
        [builds] Try { $place }: it makes your line longer.
       *[other] Try { $place }: it leaves room for a line.
    }
# A move of a variation, made by $name.
remark =
    { $kind ->
        [wins] { $name } finishes the line and wins.
        [blocks] { $name } blocks.
        [blocking_fork] { $name } blocks, and that's a fork: two ways to win.
        [fork] { $name } makes a fork: two ways to win.
        [trap] { $name } makes a four whose block is forbidden.
        [four_three] { $name } makes a four-three.
        [double_three] { $name } makes a double three.
        [threat] { $name } makes a threat that must be blocked.
        [four] { $name } makes a four that must be blocked.
        [stops_fork] { $name } stops a fork.
        [open_three] { $name } makes an open three.
       *[other] { $name } plays { $place }.
    }
not-that = Not that one: { $name } has a good answer.
find-the-win = Find { $mark }'s winning move.
well-done = Well done! That's a better move.
warning-loss = Careful! Then { $other } can win. Try another place.
warning-fork = Careful! Then { $other } can make a fork. Try another place.
warning-why = If you play { $place }, { $other } can answer { $reply }. Another move is safer.
warnings-switched =
    { $on ->
        [yes] Warnings are on.
       *[no] Warnings are off.
    }

# A review's findings. $you says whether the reader is the opponent of whoever moved.
finding =
    { $kind ->
        [missed_win]
            { $you ->
                [yes] { $name } missed a win on move { $number }. Can you see it?
               *[no] Move { $number } missed a win. Can you see it?
            }
        [wins]
            { $you ->
                [yes] Move { $number } left your line open, so you could win.
               *[no] Move { $number } left { $other } a win. Where's the block?
            }
        [fork]
            { $you ->
                [yes] Move { $number } let you make a fork: two ways to win.
               *[no] Move { $number } let { $other } make a fork: two ways to win.
            }
        [four_three]
            { $you ->
                [yes] Move { $number } let you make a four-three.
               *[no] Move { $number } let { $other } make a four-three.
            }
        [numbered]
            { $you ->
                [yes] That move lets you force a win. Follow the numbers.
               *[no] That move lets { $other } force a win. Follow the numbers.
            }
        [slip] Move { $number } let a win slip away. Can you find it?
       *[other]
            { $you ->
                [yes] Move { $number } helped you. What should { $name } have played?
               *[no] Move { $number } helped { $other }. Can you find a better one?
            }
    }
# The same, where an earlier finding was of that kind.
finding-again =
    { $kind ->
        [missed_win] { $name } missed another win, with { $place } on move { $number }.
        [wins] Again no block: { $name } played { $place } on move { $number }.
        [fork] With { $place } on move { $number }, { $name } allowed another fork.
        [four_three] With { $place } on move { $number }, { $name } allowed another four-three.
        [numbered] { $name } allowed another forced win, by playing { $place }.
        [slip] Another win got away with { $place }, on move { $number }.
       *[other] { $name } had better than { $place } on move { $number } too.
    }
finding-finish = From here { $name } can force a win. Follow the numbers.

# The page makes a button of this word, so write it exactly as it stands in the sentences above.
term =
    { $term ->
        [fork] fork
        [four_three] four-three
        [double_three] double three
        [open_three] open three
        [four] four
        [trap] forbidden
       *[threat] threat
    }
term-meaning =
    { $term ->
        [fork] A fork is one move that makes two ways to win. The other player can block only one of them.
        [four_three] A four-three makes a four and an open three at once. The four must be blocked, and then the three grows into a win.
        [double_three] A double three makes two open threes at once. Only one of them can be blocked in time.
        [open_three] An open three is three marks in a line with room at both ends. Left alone, it becomes a four that can't be blocked.
        [four] A four is a line that needs just one more mark to make five. It must be blocked at once.
        [trap] In renju X may not make six in a row, two fours or two open threes. O wins if X's only block is such a cell.
       *[threat] A threat is a line that needs just one more mark. It must be blocked at once.
    }
why = Why?

# What is drawn, for those who can't see it.
drawn-line =
    { $danger ->
        [yes] Danger: { $mark } has a line through { $places }.
       *[no] { $mark } has a line through { $places }.
    }
drawn-rings = It wins at { $places }.
drawn-moves = Moves to come: { $moves }.
first-foul = X may not play the barred ring on { $cell }: it makes { $foul }.
