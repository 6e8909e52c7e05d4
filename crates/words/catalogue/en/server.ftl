### What only the server says. The WebAssembly build leaves this file out.

message-too-large = A message can have at most { $most } bytes.
no-room = There is no room at this address. Check the link; rooms also expire when left idle.
no-code = Nothing has that code. Check it; a code lapses once both seats are taken, or its event has finished.
no-finished-game = No game with that number has ended in this room.
foreign-origin = Pages of other sites can't use this server. Behind a proxy, set --public-url.
store-unavailable = The server can't save games just now. Your game is safe, and its clock waits. Try again shortly.
store-unconfirmed = The server lost its database just then, and can't tell whether that counted. The game will show it. Reconnecting…
computer-busy = The computer is busy with other games. Please wait a moment.

server-restarting = The server is restarting. Your game is safe, and its clock waits. Reconnecting…

too-many-rooms = That is too many new rooms. Wait a moment and try again.
too-many-codes = That is too many tries at a code. Wait a moment and try again.

too-many-connections = That is too many connections. Wait a moment and try again.
too-many-from-address = That is too many connections from one address. Wait a moment and try again.
too-many-messages = That is too many messages. Wait a moment and try again.

upload-too-slow = The upload was too slow. Try again on a faster connection.

weak-secret = A secret of your own needs at least { $least } random characters.

binary-message = Send JSON in text messages.
unknown-message = That is no message of the protocol. A move looks like { $example }.

no-page = There is no page at this address.

room-unknown-mark = The mark must be x, o or random.
room-moves-and-swap2 = A room starts from moves or by swap2. Give only one.
room-game-over = That game is already over. Start from an earlier position.
room-no-opening = No even opening was found on this board. Try again, or choose swap2.
room-bad-json = The body is not the JSON of a room: { $error }.

upload-cut-short = The upload was cut short. Try again.

bad-address = No link can be made of that address: { $error }.
