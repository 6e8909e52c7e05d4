### The course. A step's key is its lesson's id and its number. Each is one short thought, for a child.

lesson-title =
    { $id ->
        [three] Three in a row
        [win] Take the win
        [block] Block
        [fork] Make a fork
        [stop-fork] Stop a fork
        [corner] Answer a corner
        [centre] Answer the centre
        [test] The test
        [fours] Fours
        [open-threes] Open threes
        [defend] Defend a three
        [four-three] Four-three
        [double-three] Double three
        [run] A run of fours
        [fouls] Renju's fouls
       *[traps] Renju's traps
    }
lesson-step =
    { $step ->
        [three-1] You are X. Three in a row wins, so finish your row!
        [three-2] A row can go up and down, too. Finish it!
        [three-3] It can go from corner to corner. Finish it!
        [three-4] Can you see the gap in your row? Fill it!
        [three-5] Now you are O. Make three in a row!
        [win-1] O is about to win, but it's your turn. Win first!
        [win-2] You are O. Don't block when you can win!
        [win-3] Before each move, ask: can I win right now?
        [win-4] You are O, and you can win. Where?
        [win-5] One move wins. Find it!
        [block-1] You are O, and X has two in a row. Block it!
        [block-2] You are X. O wants to finish that row, so stop it!
        [block-3] You are O. A row with a gap is a danger too.
        [block-4] If you can't win, ask: can they? Block O!
        [block-5] You are O. Find the danger, and block it.
        [fork-1] A fork makes two ways to win at once. Play where the lines cross!
        [fork-2] Which place makes two rows of two for X?
        [fork-3] You are O. Make a fork, and then win.
        [fork-4] Make two threats with one move.
        [fork-5] Block O, and make a fork with the same move!
        [stop-fork-1] You are O, and X wants a fork. Take the place where the lines cross!
        [stop-fork-2] You are X. Where would O make a fork? Don't let it!
        [stop-fork-3] You are O. You can also stop a fork by making X block you.
        [stop-fork-4] You are X. Find a move that leaves O no fork.
        [stop-fork-5] You are O. Look out for a fork, and stop it.
        [corner-1] You are O. When X starts in a corner, take the centre.
        [corner-2] Another corner! Only one place is safe.
        [corner-3] X has opposite corners. Play a side, so X must block.
        [corner-4] X has a corner and a side. Don't let them make a fork.
        [corner-5] Opposite corners again! Is a corner safe, or a side?
        [centre-1] You are O. When X starts in the centre, take a corner.
        [centre-2] X took the corner opposite yours. Take another corner.
        [centre-3] Now X has two in a row. You know what to do!
        [centre-4] X is opposite you again. A corner, or a side?
        [centre-5] Keep blocking, and X can never win.
        [test-1] You are X against the best computer. Get a draw!
        [test-2] Now you are O. Get a draw again!
        [fours-1] Here five in a row wins. You have four, so finish it!
        [fours-2] A four can have a gap. Fill it!
        [fours-3] You are O. Find your four, and win.
        [fours-4] You are O. X has a four, so block it at once.
        [fours-5] You are X. Find O's four, and block it.
        [open-threes-1] An open three grows into a four with two open ends. Try it!
        [open-threes-2] A three with a gap works too. Make an open four.
        [open-threes-3] You are O. Make a four that X can't block.
        [open-threes-4] The edge is near. Which end leaves room on both sides?
        [open-threes-5] Only one of your threes is open. Use it!
        [defend-1] You are O. Block X's open three now, or it's too late.
        [defend-2] You are O. Block this three in its gap, or at an end.
        [defend-3] You are X. Find O's open three, and block it.
        [defend-4] You are O. Your own three would be too slow, so defend!
        [defend-5] You are X. A three with a gap is easy to miss.
        [four-three-1] Make a four and an open three at once. O can't stop both!
        [four-three-2] Find where your two lines cross.
        [four-three-3] The four must be blocked, and then the three wins.
        [four-three-4] Find the four-three.
        [four-three-5] One more four-three, all by yourself.
        [double-three-1] Make two open threes at once. Only one can be blocked!
        [double-three-2] Find where your two pairs cross.
        [double-three-3] Each three needs room at both ends.
        [double-three-4] Find the double three.
        [double-three-5] One more double three, all by yourself.
        [run-1] Each four forces a block. Make fours until one wins.
        [run-2] Start with a four that adds a mark where you need it.
        [run-3] Keep making fours, so that they never get a free move.
        [run-4] Find the run of fours.
        [run-5] One more run of fours, all by yourself.
        [fouls-1] In renju X may not make two open threes. Win with a four-three.
        [fouls-2] X may not make two fours at once. Find the win that is allowed.
        [fouls-3] X may not make six in a row. Win another way.
        [fouls-4] Stay off the barred ring, and win.
        [fouls-5] Find the win that renju allows.
        [traps-1] You are O. Make a four whose block is forbidden to X.
        [traps-2] X can't play on a barred ring. Aim your four at it!
        [traps-3] You are O. Which cell is forbidden to X? Use it.
        [traps-4] You are O. Set the trap.
        [traps-5] One more trap, all by yourself.
       *[other] Find the best move.
    }
