// What a player has asked of a room and the server has not yet judged. After a lost connection or
// a reload each is sent again, or the player is told why not.

import { load, store } from "./device.js";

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
    return `Your move is taken back${this.#mayHaveArrived ? ", unless the server had it already" : ""}.`;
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
    const labels = [...this.#requests].map(({ label }) => `“${label}”`);
    const what = [...(this.#move ? ["Your move"] : []), ...labels].join(" and ");
    if (!what || this.#isOnline) return "";
    const more = this.#move ? "Tap it again to take it back." : "Reconnecting…";
    return `${what} will be sent when the connection is back. ${more}`;
  }

  /** Call it after each change to the page. */
  follow() {
    if (this.#move && this.#move.turn !== Number(this.#root.dataset.turn)) {
      if (!this.#cell()?.hasAttribute("data-mark"))
        this.#board.say("The board changed before your move arrived. Look again, then move.");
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
        if (!request.wasSent)
          this.#board.say(`“${request.label}” was not sent, because the game has moved on.`);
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
   * Resigning is about a whole game, and a name about none. The rest is about one position.
   * @param {Request["message"]} message
   */
  #stage({ type }) {
    const { finished = "", turn } = this.#root.dataset;
    if (type === "join") return "";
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
