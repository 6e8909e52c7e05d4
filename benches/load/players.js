// A seated player on each kind of server, over a bare WebSocket.

import WebSocket from "ws";

/**
 * @typedef {(cell: number, turn: number) => void} Move
 * @typedef {object} Protocol
 * @property {(url: string) => Promise<string>} create Gives a new room's id.
 * @property {(url: string, id: string, seat: number, saw: (turn: number, bytes: number) => void) => Promise<Move>} join
 */

/** @type {Protocol["create"]} */
async function create(url) {
  const body = JSON.stringify({ size: "15x15" });
  return (await (await fetch(`${url}/api/rooms`, { method: "POST", body })).json()).id;
}

/**
 * @param {string} address The socket's, as `http:`.
 * @param {"state" | "change"} news The type of message that should tell of each move.
 * @param {(turn: number, bytes: number) => void} saw
 * @returns {Promise<Move>}
 */
const sit = (address, news, saw) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(address.replace("http", "ws"));
    const join = { type: "join", name: "", secret: crypto.randomUUID(), sit: true };
    socket.on("error", reject).on("open", () => socket.send(JSON.stringify(join)));
    socket.on("message", (/** @type {Buffer} */ data) => {
      const message = JSON.parse(String(data));
      if (message.type === news) saw(message.turn, data.length);
      else if (message.type !== "seated") throw new Error(`Unexpected: ${data}`);
      else resolve((cell, turn) => socket.send(JSON.stringify({ type: "move", cell, turn })));
    });
  });

/** @type {Protocol} */
export const program = {
  create,
  join: (url, id, _seat, saw) => sit(`${url}/api/rooms/${id}/socket`, "state", saw),
};

/** @type {Promise<string> | undefined} The version of the scripts that a room's page loads. */
let assets;

/**
 * It connects as `room.js` does, and is sent what a browser is.
 * @type {Protocol}
 */
export const browser = {
  create,
  async join(url, id, _seat, saw) {
    const page = `${url}/rooms/${id}`;
    assets ??= fetch(page).then(
      async (reply) => (await reply.text()).match(/assets\/(\w+)/)?.[1] ?? "",
    );
    const query = { page, assets: await assets, turn: "0", played: "0", seat: "true" };
    return sit(`${url}/api/rooms/${id}/socket?${new URLSearchParams(query)}`, "change", saw);
  },
};

/**
 * Socket.IO's framing: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace and 42 is an event.
 * @type {Protocol}
 */
export const peer = {
  create: async () => crypto.randomUUID(),
  join: (url, id, seat, saw) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(
        `${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
      );
      const playerID = String(seat);
      /** @param {unknown[]} event */
      const emit = (...event) => socket.send(`42/noughts,${JSON.stringify(event)}`);
      /** @type {Move} */
      const move = (cell, turn) =>
        emit(
          "update",
          { type: "MAKE_MOVE", payload: { type: "play", args: [cell], playerID } },
          turn,
          id,
          playerID,
        );
      socket.on("error", reject).on("message", (data) => {
        const text = String(data);
        if (text === "2") socket.send("3");
        else if (text.startsWith("0")) socket.send("40/noughts,");
        else if (text.startsWith("40")) emit("sync", id, playerID, undefined, 2);
        else if (text.startsWith("42")) {
          const [event, , state] = JSON.parse(text.slice(text.indexOf(",") + 1));
          if (event === "sync") resolve(move);
          if (event === "update") saw(state._stateID, text.length);
        }
      });
    }),
};
