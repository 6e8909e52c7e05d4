// What a player has asked of a room and the server has not yet judged. After a lost connection or
// a reload each is sent again, or the player is told why not.

import { load, store } from "./device.js";
import { words } from "./words.js";

/**
 * @typedef {object} Request
 * @property {{type: string, [field: string]: unknown}} message
 * @property {string} label The words on its button.
 * @property {string} stage The part of the game that it was meant for.
 * @property {boolean} wasSent
 */

export class Outbox {
  #key;
  #root;
  #board;
  #send;
  #isOnline = false;
  /** Whether the move went out on a connection that was lost, and so may have counted. */
  #mayHaveArrived = true;
  /** @type {Set<Request>} */
  #requests;
  /** @type {{type: "move", cell: number, turn: number} | null} */
  #move;

  /**
   * @param {string} id The room's.
   * @param {HTMLElement} root
   * @param {import("./board.js").Board} board
   * @param {import("./socket.js").Send} send
   */
  constructor(id, root, board, send) {
    this.#key = `noughts-waiting-${id}`;
    this.#root = root;
    this.#board = board;
    this.#send = send;
    const kept = load(this.#key, ({ requests }) => Array.isArray(requests));
    this.#requests = new Set(kept?.requests);
    this.#move = kept?.move ?? null;
    this.#showMove();
  }

  /** @param {HTMLButtonElement} button */
  play(button) {
    if (this.#move) return;
    const [cell, turn] = [Number(button.value), Number(this.#root.dataset.turn)];
    this.#move = { type: "move", cell, turn };
    this.#mayHaveArrived = this.#isOnline;
    this.#showMove();
    this.#keep();
    if (this.#isOnline) this.#send(this.#move);
  }

  /**
   * Drops a move that is waiting for a connection, if `button` is its cell or Takeback.
   * @param {HTMLButtonElement} button
   * @returns {string} What to tell the player, if it did.
   */
  takeBack(button) {
    const isAsked = button === this.#cell() || button.matches("[name=offer][value=takeback]");
    if (!this.#move || this.#isOnline || !isAsked) return "";
    this.dropMove();
    return this.#mayHaveArrived
      ? words(this.#root, "perhaps-taken-back")
      : words(this.#root, "taken-back");
  }

  /**
   * @param {Request["message"]} message
   * @param {string} label
   */
  ask(message, label) {
    const request = { message, label, stage: this.#stage(message), wasSent: false };
    // A second press asks the same thing, and another answer to an offer replaces the first.
    for (const old of this.#requests) {
      const isSame = subjectOf(old.message) === subjectOf(message);
      if (isSame) this.#requests.delete(old);
    }
    this.#requests.add(request);
    if (this.#isOnline) this.#transmit(request);
    this.#keep();
  }

  /** Says what is waiting for a connection, if anything is. */
  waiting() {
    const root = this.#root;
    const all = [...this.#requests].map(({ label }) => words(root, "request", { label }));
    if (this.#move) all.unshift(words(root, "your-move"));
    if (!all.length || this.#isOnline) return "";
    const request = all.reduce((first, second) => words(root, "both", { first, second }));
    const more = this.#move ? words(root, "tap-to-take-back") : words(root, "reconnecting");
    return `${words(root, "will-send", { request })} ${more}`;
  }

  /** Call it after each change to the page. */
  follow() {
    if (this.#move && this.#move.turn !== Number(this.#root.dataset.turn)) {
      if (!this.#cell()?.hasAttribute("data-mark"))
        this.#board.say(words(this.#root, "board-changed"));
      this.dropMove();
    }
    if (this.#isOnline) return;
    this.#isOnline = true;
    // Its turn token keeps it from counting twice.
    if (this.#move) this.#send(this.#move);
    this.#mayHaveArrived = true;
    for (const request of this.#requests) {
      if (request.stage === this.#stage(request.message)) {
        this.#transmit(request);
      } else {
        this.#forget(request);
        const label = words(this.#root, "request", { label: request.label });
        if (!request.wasSent) this.#board.say(words(this.#root, "not-sent", { request: label }));
      }
    }
  }

  goOffline() {
    this.#isOnline = false;
  }

  dropMove() {
    if (!this.#move) return;
    this.#move = null;
    this.#showMove();
    this.#keep();
  }

  #cell() {
    return this.#root.querySelector(`.cell[value="${this.#move?.cell}"]`);
  }

  #showMove() {
    const cell = this.#cell();
    this.#board.showPending(cell ? [cell] : []);
  }

  #keep() {
    const [move, requests] = [this.#move, [...this.#requests]];
    store(this.#key, move || requests.length ? { move, requests } : undefined);
  }

  /** @param {Request} request */
  #forget(request) {
    this.#requests.delete(request);
    this.#keep();
  }

  /** @param {Request} request */
  #transmit(request) {
    request.wasSent = true;
    this.#send(request.message, () => this.#forget(request));
  }

  /**
   * Resigning is about a whole game, and a name about none. The rest is about one position, and
   * an offer lasts only until one is turned down.
   * @param {Request["message"]} message
   */
  #stage({ type }) {
    const { finished = "", turn, declines } = this.#root.dataset;
    if (type === "join") return "";
    if (type === "offer" && declines !== "0") return `${finished} ${turn} ${declines}`;
    return type === "resign" ? finished : `${finished} ${turn}`;
  }
}

/**
 * What a request is about: its offer, or else its type. A swap2 has one choice at a time.
 * @param {Request["message"]} message
 */
function subjectOf({ type, offer }) {
  return offer ?? (type === "add_two" ? "take" : type);
}
