### An online room.

guide-room = If you close this page or lose the connection, your seat waits for you at the same link. A clock starts once you have both moved, and then runs even while you are away.
invite-local = This link works on this computer only. To share, use --listen 0.0.0.0:3000.
invite-with-code = Send this link to your friend, or tell them the code { $code }.
invite = Send this link to your friend.
watching = You are watching
you-are = You are { $seat }
their-turn = Their turn
offer-name =
    { $offer ->
        [draw] draw
        [takeback] takeback
       *[rematch] rematch
    }

seat-waiting = Waiting
seat-connected = Connected
seat-disconnected = Disconnected
seat-free = Free seat

clock-unreadable = A clock is minutes for each player, up to 180, then optionally + and up to 180 seconds for each move, like 3+2.
clock-choice = { $minutes } min + { $seconds } s
clock-none = None
clock-other = Other…
clock-minutes = Minutes each
clock-seconds = Seconds a move
clock-times = Clock: X { $x }, O { $o }
clock-paused = The clock is paused. A move starts it again.
clock-needs-script = The clock runs only with JavaScript.
set-clock = Set the clock
clock-plain = Clock: { $time } each
clock-with-increment = Clock: { $time } each, plus { $seconds } s a move

refused-room-full = Both seats are taken. You are watching.
refused-unknown-secret = That secret belongs to no seat in this room.
refused-not-seated = You are watching. Only the players can do that.
refused-stale-turn = The board changed before that move arrived. Look again, then move.
refused-no-such-cell = There is no such cell. Use a number from 1 to { $last }.
refused-game-running = Finish this game first.
refused-no-opponent = Your opponent hasn't joined yet.
refused-no-offer = There is no such offer to answer.
refused-nothing-to-take-back = You have no move to take back.

connection-lost-timed = The connection is lost. Reconnecting… The clock keeps running, unless it is the server that is down.
connection-lost = The connection is lost. Your game is safe. Reconnecting…
won-by-resignation = { $player } won by resignation
won-on-time = { $player } won on time
won = { $player } won
offer-made =
    { $offer ->
        [draw] { $player } offers a draw.
        [takeback] { $player } asks to take a move back.
       *[rematch] { $player } wants a rematch.
    }
offer-off =
    { $offer ->
        [draw] The draw is off.
        [takeback] The takeback is off.
       *[rematch] The rematch is off.
    }
offer-declined =
    { $offer ->
        [draw] { $player } declined the draw.
        [takeback] { $player } declined the takeback.
       *[rematch] { $player } declined the rematch.
    }
your-friend = your friend
opponent-missing = { $player } has left, or lost the connection.
taken-back =
    { $count ->
        [one] A move was taken back.
       *[other] { $count } moves were taken back.
    }
room-new-game = New game: { $x } against { $o }.
player-joined = { $player } has joined.
player-back = { $player } is back.
player-disconnected = { $player } is disconnected.
player-renamed = { $player } is now called { $name }.
room-rematch = Rematch offered by { $name } · { $size }
room-your-turn = Your turn against { $name } · { $size }
room-their-turn = Their turn against { $name } · { $size }
room-drawn = Draw against { $name } · { $size }
room-won = You won against { $name } · { $size }
room-lost = You lost against { $name } · { $size }
room-against = Against { $name } · { $size }
room-waiting = Waiting for a friend · { $size }

refused-too-late = You have both moved, so the game can't be called off. Offer a draw, or resign.

status-called-off = Called off

called-off-by = { $player } called the game off, so it doesn't count.
room-from-position = Games start from this position.
room-opening = { $name } opening.
room-no-clock = No clock.
room-called-off = Called off against { $name } · { $size }
when-now = just now
when-minutes =
    { $minutes ->
        [one] a minute ago
       *[other] { $minutes } minutes ago
    }
when-hours =
    { $hours ->
        [one] an hour ago
       *[other] { $hours } hours ago
    }
when-days =
    { $days ->
        [one] a day ago
       *[other] { $days } days ago
    }
room-code-and-time = Code { $code } · { $when }
room-score-and-time = Score { $own }–{ $others } · { $when }

## A room that is one of an event's games.

guide-event-game = This game is part of an event, so it has no takebacks. When it ends, you go back to the table. If you lose the connection, your seat waits for you, but a clock keeps running.
refused-in-event = An event's game has no takebacks or rematches, and can't be called off.
refused-not-waiting = That game isn't waiting for anyone.
status-void = No result
ruled-no-show = { $player } didn't move in time.
ruled-nobody-came = Neither player came.
ruled-by-organiser = The organiser decided this game.
ruled-unfinished = The event ended before this game did.
wait-for-opponent =
    { $minutes ->
        [one] { $player } isn't here. If they don't come within a minute, you win.
       *[other] { $player } isn't here. If they don't come within { $minutes } minutes, you win.
    }
wait-for-you =
    { $minutes ->
        [one] Your turn. Make your first move within a minute.
       *[other] Your turn. Make your first move within { $minutes } minutes.
    }
leg-begins =
    { $leg ->
        [1] Game 1 of 2.
       *[2] Game 2 of 2, with marks swapped.
    }
leg-follows = Game 2 of 2 is next.
back-to-event = Back to the table
open-event = Start an event for a class or club
