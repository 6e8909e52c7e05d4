// A room's clocks, which tick here between the server's readings.

import { sound } from "./device.js";

/** With this little time left, a clock turns red and its owner is warned. */
const LOW_SECONDS = 10;
const TICK_MS = 200;

/** @typedef {[number, number, "X" | "O" | null]} Times What X and O have left, and whose runs. */

/**
 * @param {HTMLElement} root
 * @returns {(times?: Times) => void} Takes a reading. Without one, the page itself is the reading.
 */
export function mountClocks(root) {
  let readAt = performance.now();
  let wasWarned = false;

  function tick() {
    const clock = root.querySelector("[data-left]");
    if (!clock) return;
    const seconds = show(
      clock,
      Number(clock.getAttribute("data-left")) - (performance.now() - readAt),
    );
    const isLow = seconds <= LOW_SECONDS;
    clock.toggleAttribute("data-low", isLow);
    if (!clock.hasAttribute("data-own")) return;
    if (isLow && !wasWarned) sound(root, "hurry");
    wasWarned = isLow;
  }

  setInterval(tick, TICK_MS);
  return (times) => {
    readAt = performance.now();
    if (!times) return;
    const [x, o, running] = times;
    for (const [index, clock] of root.querySelectorAll("[role=timer]").entries()) {
      const [mark, left] = index ? ["O", o] : ["X", x];
      show(clock, left);
      clock.removeAttribute("data-low");
      if (mark === running) clock.setAttribute("data-left", String(left));
      else clock.removeAttribute("data-left");
    }
  };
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
