// A seated player on each kind of server, over a bare WebSocket.

import WebSocket from "ws";

/**
 * @typedef {(cell: number, turn: number) => void} Move
 * @typedef {object} Protocol
 * @property {(url: string) => Promise<string>} create Gives a new room's id.
 * @property {(url: string, id: string, seat: number, saw: (turn: number) => void) => Promise<Move>} join
 */

/** @type {Protocol} */
export const noughts = {
  async create(url) {
    const body = JSON.stringify({ size: "15x15" });
    return (await (await fetch(`${url}/api/rooms`, { method: "POST", body })).json()).id;
  },
  join: (url, id, _seat, saw) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${id}/socket`);
      socket.on("error", reject).on("open", () => socket.send('{"type":"join"}'));
      socket.on("message", (data) => {
        const message = JSON.parse(String(data));
        if (message.type === "state") saw(message.turn);
        if (message.type === "refused") throw new Error(message.message);
        if (message.type === "seated")
          resolve((cell, turn) => socket.send(JSON.stringify({ type: "move", cell, turn })));
      });
    }),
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
          if (event === "update") saw(state._stateID);
        }
      });
    }),
};
