// An event's API, as a program uses it.

import { Client, play } from "./client.js";

export class Event {
  /** With a player of each of these `names`. */
  static async create(server, body = {}, names = []) {
    const reply = await fetch(`${server.url}api/events`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const event = Object.assign(new Event(), await reply.json(), { server, secrets: {} });
    for (const name of names) await event.join(name);
    return event;
  }

  /** The same event through another server. */
  on(server) {
    return Object.assign(new Event(), this, { server });
  }

  /** The reply's body, with its status as `code`. */
  async post(path, body, secret = this.secret) {
    const reply = await fetch(`${this.server.url}api/events/${this.id}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: secret ? { authorization: `Bearer ${secret}` } : {},
    });
    return { ...(await reply.json()), code: reply.status };
  }

  async join(name) {
    const player = await this.post("players", { name }, "");
    this.secrets[player.id] = player.secret;
    return player;
  }

  async state() {
    return (await fetch(`${this.server.url}api/events/${this.id}`)).json();
  }

  async running() {
    return (await this.state()).pairings.filter(({ room, result }) => room && !result);
  }

  async seat({ room, x, o }) {
    const join = (player) => Client.join(this.server, room, { secret: this.secrets[player] });
    return { x: await join(x), o: await join(o) };
  }

  /** Has X win the game in this pairing. */
  async play(pairing) {
    const table = await this.seat(pairing);
    await play(table, [1, 4, 2, 5, 3]);
    for (const player of [table.x, table.o]) player.socket.close();
  }
}
