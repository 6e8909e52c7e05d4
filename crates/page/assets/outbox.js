// What a player has asked of a room and the server has not yet judged. After a lost connection each
// is sent again, or the player is told why not.

/**
 * @typedef {object} Request
 * @property {{type: string, [field: string]: unknown}} message
 * @property {string} label The words on its button.
 * @property {string} stage The part of the game that it was meant for.
 * @property {boolean} wasSent
 */

export class Outbox {
  #root;
  #board;
  #send;
  #isOnline = false;
  /** @type {Set<Request>} */
  #requests = new Set();
  /** @type {{button: Element, message: {type: "move", cell: number, turn: number}} | null} */
  #move = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./board.js").Board} board
   * @param {import("./socket.js").Send} send
   */
  constructor(root, board, send) {
    this.#root = root;
    this.#board = board;
    this.#send = send;
  }

  /** @param {HTMLButtonElement} button */
  play(button) {
    if (this.#move) return;
    const [cell, turn] = [Number(button.value), Number(this.#root.dataset.turn)];
    this.#move = { button, message: { type: "move", cell, turn } };
    this.#board.showPending([button]);
    if (this.#isOnline) this.#send(this.#move.message);
  }

  /**
   * @param {Request["message"]} message
   * @param {string} label
   */
  ask(message, label) {
    const request = { message, label, stage: this.#stage(message), wasSent: false };
    // A second press is the same wish, and another answer to an offer replaces the first.
    for (const old of this.#requests) {
      const isSame = message.offer ? old.message.offer === message.offer : old.label === label;
      if (isSame) this.#requests.delete(old);
    }
    this.#requests.add(request);
    if (this.#isOnline) this.#transmit(request);
  }

  /** Says what is waiting for a connection, if anything is. */
  waiting() {
    const labels = [...this.#requests].map(({ label }) => `“${label}”`);
    const what = [...(this.#move ? ["Your move"] : []), ...labels].join(" and ");
    return what && !this.#isOnline ? `${what} will be sent when the connection is back.` : "";
  }

  /** Call it after each change to the page. */
  follow() {
    if (this.#move && this.#move.message.turn !== Number(this.#root.dataset.turn)) {
      const hasCounted = this.#move.button.hasAttribute("data-mark");
      if (!hasCounted)
        this.#board.say("The board changed before your move arrived. Look again, then move.");
      this.dropMove();
    }
    if (this.#isOnline) return;
    this.#isOnline = true;
    // Its turn token keeps it from counting twice.
    if (this.#move) this.#send(this.#move.message);
    for (const request of this.#requests) {
      if (request.stage === this.#stage(request.message)) {
        this.#transmit(request);
      } else {
        this.#requests.delete(request);
        if (!request.wasSent)
          this.#board.say(`“${request.label}” was not sent, because the game has moved on.`);
      }
    }
  }

  goOffline() {
    this.#isOnline = false;
  }

  dropMove() {
    this.#move = null;
    this.#board.showPending([]);
  }

  /** @param {Request} request */
  #transmit(request) {
    request.wasSent = true;
    this.#send(request.message, () => this.#requests.delete(request));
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
