// Running actions one at a time, in order, each until it succeeds.

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;

/**
 * @template Action
 * @typedef {object} Handler
 * @property {(action: Action, signal: AbortSignal) => string | Promise<string>} send
 * @property {(html: string, action: Action) => void} show
 * @property {(message: string) => void} complain
 */

/** @template Action */
export class Queue {
  /** @type {Action[]} The first is under way. */
  actions = [];
  #handler;
  /** @type {AbortController | null} */
  #attempt = null;

  /** @param {Handler<Action>} handler */
  constructor(handler) {
    this.#handler = handler;
  }

  /** @param {Action[]} actions */
  push(...actions) {
    this.actions.push(...actions);
    this.#run();
  }

  clear() {
    this.#attempt?.abort();
    this.#attempt = null;
    this.actions = [];
  }

  #run() {
    if (!this.#attempt) this.#start();
  }

  #start(delay = FIRST_RETRY_MS) {
    const [action] = this.actions;
    if (!action) return;
    const { signal } = (this.#attempt = new AbortController());
    /** @param {string} html */
    const succeed = (html) => {
      if (signal.aborted) return;
      this.actions.shift();
      this.#attempt = null;
      this.#handler.show(html, action);
      this.#run();
    };
    /** @param {Error} error */
    const fail = (error) => {
      if (signal.aborted) return;
      this.#handler.complain(error.message);
      setTimeout(() => {
        if (!signal.aborted) this.#start(Math.min(2 * delay, SLOWEST_RETRY_MS));
      }, delay);
    };
    const reply = this.#handler.send(action, signal);
    if (typeof reply === "string") succeed(reply);
    else reply.then(succeed, fail);
  }
}
