// A room's clocks, which tick here between the server's readings.

import { countDown, showTime } from "./countdown.js";

/** @typedef {[number, number, "X" | "O" | null]} Times What X and O have left, and whose runs. */

export class Clocks {
  #root;
  /** When the server took the last reading, by this page's time. */
  #readAt = performance.now();
  /** The least that this page's time has been ahead of a reading's. */
  #lead = Infinity;
  #tick;

  /** @param {HTMLElement} root Its HTML is the first reading. */
  constructor(root) {
    this.#root = root;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#note(Number(root.dataset.at), arrival?.responseStart || performance.now());
    this.#tick = countDown(root, () => this.#readAt);
  }

  /**
   * Takes a reading. Without `times`, the page's new HTML is the reading.
   * @param {Times} [times]
   * @param {number} [at] When the server took it, by its own time.
   */
  read(times, at) {
    this.#note(times ? Number(at) : Number(this.#root.dataset.at), performance.now());
    for (const [index, clock] of this.#root.querySelectorAll("[role=timer]").entries()) {
      clock.removeAttribute("data-unsure");
      if (!times) continue;
      const [x, o, running] = times;
      const [mark, left] = index ? ["O", o] : ["X", x];
      showTime(clock, left);
      clock.removeAttribute("data-low");
      if (mark === running) clock.setAttribute("data-left", String(left));
      else clock.removeAttribute("data-left");
    }
    this.#tick();
  }

  /** Without a connection nobody here knows whether time is running, so the clock stands still. */
  stop() {
    const clock = this.#root.querySelector("[data-left]");
    clock?.removeAttribute("data-left");
    clock?.removeAttribute("data-low");
    clock?.setAttribute("data-unsure", "");
  }

  /**
   * A message may be handled late, as behind a dialog. That shows against the quickest so far.
   * @param {number} at
   * @param {number} now
   */
  #note(at, now) {
    if (at) this.#lead = Math.min(this.#lead, now - at);
    this.#readAt = at ? at + this.#lead : now;
  }
}
