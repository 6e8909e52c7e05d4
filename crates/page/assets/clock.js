// A room's clocks, which tick here between the server's readings.

import { sound } from "./device.js";

/** With this little time left, a clock turns red and its owner is warned. */
const LOW_SECONDS = 10;
const TICK_MS = 200;

/** @typedef {[number, number, "X" | "O" | null]} Times What X and O have left, and whose runs. */

export class Clocks {
  #root;
  /** When the server took the last reading, by this page's time. */
  #readAt = performance.now();
  /** The least that this page's time has been ahead of a reading's. */
  #lead = Infinity;
  #wasWarned = false;

  /** @param {HTMLElement} root Its HTML is the first reading. */
  constructor(root) {
    this.#root = root;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#note(Number(root.dataset.at), arrival?.responseStart || performance.now());
    setInterval(() => this.#tick(), TICK_MS);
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
      show(clock, left);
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

  #tick() {
    const clock = this.#root.querySelector("[data-left]");
    if (!clock) return;
    // Only the server says that a flag has fallen, so the last second stays until it does.
    const left = Number(clock.getAttribute("data-left")) - (performance.now() - this.#readAt);
    const isLow = show(clock, Math.max(left, 1)) <= LOW_SECONDS;
    clock.toggleAttribute("data-low", isLow);
    if (!clock.hasAttribute("data-own")) return;
    if (isLow && !this.#wasWarned) sound(this.#root, "hurry");
    this.#wasWarned = isLow;
  }
}

/**
 * @param {Element} clock
 * @param {number} milliseconds
 * @returns {number} The seconds that it shows.
 */
function show(clock, milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds;
}
