// Measures the server's processor time for each move of 500 players, who play game after game on
// 15×15 at one move a second. They fetch the pages and open the sockets that browsers would.
//
//   node arena.js arena|rooms|rematches
//
// In `arena` an event pairs them, and a projector follows it. In `rooms` pairs of friends open a new
// room for each game, and in `rematches` they stay in one.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { microseconds, start } from "./servers.js";

const PLAYERS = 500;
const [WARM_UP_MS, MEASURED_MS] = [35_000, 45_000];
/** A page shows a finished game for this long before it goes on. */
const BETWEEN_GAMES_MS = 3000;

const [mode = "arena"] = process.argv.slice(2);
const { url } = await start("sqlite");
let [moves, projected] = [0, 0];

/** @type {(path: string, body: object, secret?: string) => Promise<any>} */
async function post(path, body, secret) {
  const headers = { authorization: `Bearer ${secret}` };
  return (
    await fetch(`${url}/api/${path}`, { method: "POST", body: JSON.stringify(body), headers })
  ).json();
}

/** @type {(path: string, first: object) => Promise<WebSocket>} */
async function connect(path, first) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/${path}`);
  await once(socket, "open");
  socket.send(JSON.stringify(first));
  return socket;
}

/**
 * X wins along the bottom row, after 19 to 39 moves. Every third cell from the top makes no line.
 * @param {string} id The room's.
 * @param {number} played
 */
function nextCell(id, played) {
  const length = 19 + 2 * (parseInt(id.slice(-4), 36) % 11);
  const left = length - played;
  return played % 2 === 0 && left <= 9 ? 211 + (left - 1) / 2 : 3 * played + 1;
}

/**
 * Plays in a room until its game ends, or with rematches for ever.
 * @param {string} id
 * @param {string} secret
 * @returns {Promise<WebSocket>}
 */
async function play(id, secret) {
  const page = `${url}/rooms/${id}`;
  const html = await (
    await fetch(page, { headers: { "accept-encoding": "gzip, deflate" } })
  ).text();
  const assets = html.match(/assets\/(\w+)/)?.[1] ?? "";
  const query = new URLSearchParams({ page, assets, turn: "0", played: "0", seat: "true" });
  const socket = await connect(`rooms/${id}/socket?${query}`, { type: "join", secret, sit: true });
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  let [mark, first, answered, finished] = ["", 0, -1, 0];
  return new Promise((resolve) =>
    socket.on("message", (data) => {
      const { type, turn, open, mover, ...message } = JSON.parse(String(data));
      if (type === "seated") return void (mark = message.mark);
      if (type !== "change") throw new Error(`Unexpected: ${data}`);
      if (message.finished > finished) {
        [finished, first] = [message.finished, turn + 1];
        // A friends' room lists the games that have ended in it.
        if (mode !== "arena") fetch(`${page}?games`).then((reply) => reply.text());
        if (mode !== "rematches") return resolve(socket);
        setTimeout(send, BETWEEN_GAMES_MS, { type: "offer", offer: "rematch" });
      } else if ((open || mover?.[0] === mark) && turn > answered) {
        answered = turn;
        const move = { type: "move", cell: nextCell(id, turn - first), turn };
        setTimeout(() => (moves++, send(move)), 500 + 1000 * Math.random());
      }
    }),
  );
}

async function friends() {
  await sleep(5000 * Math.random());
  for (;;) {
    const { id } = await post("rooms", { size: 15 });
    const sockets = await Promise.all([0, 1].map(() => play(id, crypto.randomUUID())));
    await sleep(BETWEEN_GAMES_MS);
    for (const socket of sockets) socket.close();
  }
}

/**
 * @param {string} id The event's.
 * @param {string} secret
 */
async function pupil(id, secret) {
  /** @type {string | undefined} */
  let last;
  /** @type {WebSocket | undefined} */
  let table;
  for (;;) {
    const looking = sleep(last ? BETWEEN_GAMES_MS : 0);
    const pager = await connect(`events/${id}/socket`, { wants: last ? "calls" : "play", secret });
    /** @type {string} */
    const room = await new Promise((resolve) =>
      pager.on("message", (data) => {
        const { room } = JSON.parse(String(data)).outline ?? {};
        if (room && room !== last) resolve(room);
      }),
    );
    await looking;
    for (const socket of [pager, table]) socket?.close();
    table = await play((last = room), secret);
  }
}

if (mode === "arena") {
  const { id, secret } = await post("events", { format: "arena", size: 15 });
  const projector = await connect(`events/${id}/socket`, { wants: "run", secret });
  projector.on("message", (/** @type {Buffer} */ data) => (projected += data.length));
  for (let number = 1; number <= PLAYERS; number++) {
    pupil(id, (await post(`events/${id}/players`, { name: `Pupil ${number}` })).secret);
  }
  await post(`events/${id}/start`, {}, secret);
} else {
  for (let pair = 0; pair < PLAYERS / 2; pair++) friends();
}

await sleep(WARM_UP_MS);
const before = microseconds();
[moves, projected] = [0, 0];
await sleep(MEASURED_MS);
const row = [
  mode,
  (1000 * moves) / MEASURED_MS,
  (microseconds() - before) / moves,
  projected / moves,
];
console.log(
  `| ${row.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell)).join(" | ")} |`,
);
process.exit();
