// A room's API and socket, as a program uses them.

import { on, once } from "node:events";

import WebSocket from "ws";

export const post = (server, body = {}, headers = {}) =>
  fetch(`${server.url}api/rooms`, { method: "POST", body: JSON.stringify(body), headers });

export const createRoom = async (server, body) => (await (await post(server, body)).json()).id;

export const stateOf = async (server, id) => (await fetch(`${server.url}api/rooms/${id}`)).json();

/** It uses no idle connection, which the server may be closing just then. */
export const health = async (server) =>
  (await fetch(`${server.url}healthz`, { headers: { connection: "close" } })).status;

export class Client {
  static async connect(server, id, options) {
    const client = new Client();
    client.socket = new WebSocket(
      `${server.url.replace("http", "ws")}api/rooms/${id}/socket`,
      options,
    );
    client.messages = on(client.socket, "message", { close: ["close"] });
    await once(client.socket, "open");
    await client.sees(() => true);
    return client;
  }

  static async join(server, id, fields = {}) {
    const client = await Client.connect(server, id);
    client.send({ type: "join", ...fields });
    const { mark, secret } = await client.next("seated");
    return Object.assign(client, { mark, secret });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** The next message of one of these types. Any other refusal is a failure. */
  async next(...types) {
    for (;;) {
      const { value, done } = await this.messages.next();
      if (done) throw new Error("the socket closed");
      const message = JSON.parse(value[0]);
      if (message.type === "state") this.state = message;
      if (message.type === "seated") this.mark = message.mark;
      if (types.includes(message.type)) return message;
      if (message.type === "refused") throw new Error(`refused: ${message.reason}`);
    }
  }

  async sees(holds) {
    while (!this.state || !holds(this.state)) await this.next("state");
    return this.state;
  }

  async refusal(message) {
    this.send(message);
    return (await this.next("refused")).reason;
  }
}

/** A room with X seated through the first server and O through the second. */
export async function seatBoth([first, second = first], room) {
  const id = await createRoom(first, room);
  const x = await Client.join(first, id, { name: "Ann" });
  const o = await Client.join(second, id, { name: "Bob" });
  return { id, x, o };
}

/** Plays `cells` in turn from `turn`, waiting until both players have seen each. */
export async function play({ x, o }, cells, turn = 0) {
  for (const cell of cells) {
    const { next } = await x.sees((state) => state.turn === turn);
    (next === x.mark ? x : o).send({ type: "move", cell, turn: turn++ });
    for (const player of [x, o]) await player.sees((state) => state.turn === turn);
  }
}

export async function rematch({ x, o }) {
  for (const player of [x, o]) player.send({ type: "offer", offer: "rematch" });
  for (const player of [x, o]) {
    await player.next("seated");
    await player.next("state");
  }
}
