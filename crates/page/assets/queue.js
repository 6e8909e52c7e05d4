// Running actions one at a time, in order, each until it succeeds.

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;

/**
 * @template Action
 * @typedef {object} Worker
 * @property {(action: Action, signal: AbortSignal) => string | Promise<string>} send
 * @property {(html: string, action: Action) => void} show
 * @property {(message: string) => void} complain
 */

/** @template Action */
export class Queue {
  /** @type {Action[]} The first is under way. */
  actions = [];
  #worker;
  /** @type {AbortController | null} */
  #attempt = null;

  /** @param {Worker<Action>} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  /** @param {Action} action */
  push(action) {
    this.actions.push(action);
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
      this.#worker.show(html, action);
      this.#run();
    };
    /** @param {Error} error */
    const fail = (error) => {
      if (signal.aborted) return;
      this.#worker.complain(error.message);
      setTimeout(() => {
        if (!signal.aborted) this.#start(Math.min(2 * delay, SLOWEST_RETRY_MS));
      }, delay);
    };
    const reply = this.#worker.send(action, signal);
    if (typeof reply === "string") succeed(reply);
    else reply.then(succeed, fail);
  }
}
