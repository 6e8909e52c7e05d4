### An event: a tournament for a class or a club. The WebAssembly build leaves this file out.

event-untitled = Noughts event
format-swiss = Swiss
format-round-robin = Round robin
format-arena = Arena

## Why something was refused.

no-event = There is no event at this address. Check the link; events also expire when left idle.
too-many-events = That is too many new events. Wait a minute and try again.
too-many-joins = That is too many new players from one address. Wait a moment and try again.
too-many-open-events = This server already has { $most } open events, which is its limit. Try again later.
event-bad-json = The body is not the JSON that this request takes: { $error }.
event-unknown-format = The format must be swiss, round_robin, arena or puzzles.
event-name-too-long = An event's name can have at most { $most } characters.
event-bad-rounds = The number of rounds must be from 1 to { $most }.
event-bad-minutes = An arena lasts more than 0 minutes, and at most { $most }.
event-bad-games = Each pairing plays 1 game or 2.
event-bad-wait = The wait must be from 1 to { $most } seconds.
event-not-organiser = Only the organiser can do that.
event-no-player = This event has no such player.
event-no-game = This event has no such game.
event-bad-pass = That code gives nobody their place back. It works once, and only for a while, so ask for a new one.
event-entry-closed = The organiser has closed this event to new players.
event-full = This event is full. It can have { $most } players.
event-over = This event has finished.
event-not-started = This event hasn't started yet.
event-already-started = This event has already started.
event-too-few-players = It takes two players who can play each other. Wait for more to join or come back.
event-games-running =
    { $games ->
        [one] One game is still being played. Wait for it, or decide it.
       *[other] { $games } games are still being played. Wait for them, or decide them.
    }
event-no-rounds = An arena has no rounds. It pairs its players by itself.

## How the event stands.

event-not-begun = Not started yet
event-round = Round { $round } of { $rounds }
event-under-way = Under way
event-finished = Finished
terms-swiss =
    { $rounds ->
        [0] Swiss, with enough rounds for one winner.
        [one] Swiss, 1 round.
       *[other] Swiss, { $rounds } rounds.
    }
terms-round-robin = Everyone plays everyone.
terms-arena =
    { $minutes ->
        [one] Arena, 1 minute.
       *[other] Arena, { $minutes } minutes.
    }
terms-two-games = Each pair plays twice, so that both get to start.
players-joined =
    { $players ->
        [0] Nobody has joined yet
        [one] 1 player has joined
       *[other] { $players } players have joined
    }
games-running =
    { $games ->
        [one] 1 game is being played
       *[other] { $games } games are being played
    }
# A countdown follows each of these three.
time-left = Time left
last-games-end = Time is up. The last games end in
next-round-in = Next round in
needs-players = Waiting for two players who can play each other
entry-is-closed = Closed to new players
status-paused = on a break
status-absent = missed a game
status-removed = removed
outcome-won = { $name } won

## What a player is told.

own-name = You are { $name }.
own-standing = { $name }, you are in place { $rank } of { $players }. Points: { $points }.
last-won = You won against { $name }.
last-lost = You lost to { $name }.
last-drawn = You drew with { $name }.
last-void = Your game with { $name } doesn't count.
last-unopposed = { $name } didn't move in time, so you won.
last-missed = You missed your game with { $name }.
last-decided = The organiser decided that.
event-winner = { $name } has won it.
event-two-winners = { $first } and { $second } share first place.
event-many-winners = { $players } players share first place.
waiting-none = Your game is ready.
waiting-start = You're in! Your first game opens here when the organiser starts.
waiting-games = Your next game comes when this round's games have ended.
waiting-bye = You have no opponent this round, which counts as a win. Your next game comes after it.
waiting-rest = You have no opponent this round. Your next game comes after it.
waiting-round = The next round is about to start.
waiting-organiser = Waiting for the organiser to start the next round.
waiting-opponent = Waiting for someone to be free to play you.
waiting-last-games = Waiting for the last games to end.
waiting-paused = You are on a break, so you get no games until you come back.
waiting-removed = The organiser has removed you from this event.
waiting-finished = The event has finished.

## The page.

event-needs-script = Joining or running an event needs JavaScript. Reload to see new results.
event-connection-lost = The connection is lost. Nothing else is. Reconnecting…
event-unreachable = The server can't be reached. Try again in a moment.
event-place-moved = Your place has moved to another device. You can join again as a new player.
join-at = To play, go to
and-type = and type the code
just-watch = Just watch
join-to-play = Join to play
have-pass = Lost your place? Ask the organiser for a code.
type-pass = Type that code
back-to-finished-event = The event has finished. See who won
go-to-game = Go to your game
take-break = Take a break
come-back = I'm back
review-last-game = Review your last game
standings = Standings
players-heading = Players
games-heading = Games
watch-heading = Watch a game
podium = Podium
podium-more = and { $players } more
podium-points = Points: { $points }
and-more-players = The table shows { $shown } of { $players } players.
column-rank = Place
column-name = Name
column-points = Points
column-tiebreak = Tiebreak
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-byes = Byes
row-is-own = you
pairing = { $x } against { $o }
# A countdown follows these two.
board-waits = Waiting for { $name }
board-waits-for-both = Waiting for both
board-away = { $name } is away
download-standings = Standings (CSV)
download-games = Games (SGF)
standings-file = { $name } standings
games-file = { $name } games
own-event = Your event: { $name }
joined-event = Event: { $name }
event-code-and-stage = Code { $code } · { $stage }

## The organiser's controls.

start-event = Start
next-round = Next round
settings = Settings
manage = Manage
save-settings = Save
event-name = Name of the event
format = Format
format-swiss-is = A few rounds, in which players with the same score meet.
format-round-robin-is = Everyone plays everyone. Good for a club.
format-arena-is = Whoever is free plays again at once, until the time is up. Good for a class.
rounds = Rounds
rounds-enough = As needed
minutes = Minutes
games-each = Games for each pair
one-game = One
two-games = Two
two-games-advice = Two is fairer, because X has the advantage on an empty board.
rounds-start-themselves = Rounds start by themselves
entry-is-open = New players can join
finish-now = Finish now
finish-question = Finish the event now? Games that are still being played won't count.
organiser-link = Your own link
organiser-link-advice = Open this on another device to run the event from there. Keep it off the projector: whoever has it can run the event.
play-too = Play too
manage-advice = Tap a name to rename or remove a player, correct a result, or move them to another device.
manage-player = Manage { $name }
player-name = Name
pause-player = Give a break
resume-player = Bring back
remove-player = Remove
remove-question = Remove { $name } from the event? They lose any game that they are playing.
pass-advice = On the other device, scan this or go to { $address } and type this code. It works once, for { $minutes } minutes.
decide = Decide
decide-game = Decide { $x } against { $o }
game-in-round = Round { $round }: { $x } against { $o }
leg-in-round = Round { $round }, game { $leg }: { $x } against { $o }
decide-won = { $name } wins
stop-waiting-for = Stop waiting for { $name }
stop-waiting = Stop waiting
stop-waiting-means = Whoever hasn't come loses, and is on a break until they come back.

## In a terminal.

table-row = Place { $rank }: { $name }. Points: { $points }. Tiebreak: { $tiebreak }.
table-status = ({ $status })
cover-table = Standings
key-table = table
key-watch = watch
key-break = break
key-back = I'm back
help-event-table = Show the standings
help-event-watch = Watch a game, and then the next one
help-event-break = Take a break from being paired
help-event-back = Come back from a break
event-how = Your games start here by themselves.
event-type-back = Type back when you are ready.
event-press-back = Press b when you are ready.
event-nothing-to-watch = No game is being played just now.
event-busy-playing = Finish your own game first.
event-no-game-yet = You have no game just now.
event-needs-name = An event needs your name. Give it with --name.
event-name-question = What is your name?
event-place-waits = Your place waits for you. To come back, run: noughts join
event-unjoined = Can't join the event at { $link }
event-game = Game: { $x } (X) against { $o } (O).
event-break-later = Your break begins after this game.

## An event of puzzles.

format-puzzles = Puzzles
format-puzzles-is = Everyone solves the same lesson or set, at their own pace. For a set of your own, open it under Learn to play, and press Give to a class.
terms-puzzles = To solve: { $title }.
waiting-puzzles = The puzzles are open. They are solved on this event's page in a browser.
puzzles-are-open = The puzzles are open.
go-to-puzzles = Go to the puzzles
what-to-solve = What to solve
grid-heading = Results
grid-key = ★ first try, ✓ solved later, ? tried and not yet solved.
grid-hardest = Puzzle { $puzzle } is the hardest so far. First try: { $first_try } of { $tried }.
own-solved = { $name }, you have solved { $solved } of { $count }.
column-first-try = First try
column-solved = Solved
column-puzzle = Puzzle { $number }
download-results = Results (CSV)
event-too-many-puzzles = An event can have up to { $most } puzzles.
event-overtaken = Another move came first. Try again.
puzzles-to-come = You're in! The puzzles open here when the organiser starts.
manage-pupils = Tap a name to rename or remove that pupil, or a puzzle's number to see it.
finish-puzzles-question = Finish now? Nobody can solve any more puzzles after that.
