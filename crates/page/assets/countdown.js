// Counting a running clock down between its readings.

import { sound } from "./device.js";

/** With this little time left, a clock turns red and its owner is warned. */
const LOW_SECONDS = 10;
const TICK_MS = 200;

/**
 * @param {HTMLElement} root
 * @param {() => number} readAt When the running clock was read, by `performance.now()`.
 * @param {() => void} [ranOut]
 * @returns {() => void} Brings the clock up to date at once.
 */
export function countDown(root, readAt, ranOut) {
  let wasWarned = false;
  const tick = () => {
    const clock = root.querySelector("[data-left]");
    if (!clock) return;
    // Only the game says that a flag has fallen, so the last second stays until it does.
    const left = Number(clock.getAttribute("data-left")) - (performance.now() - readAt());
    const isLow = showTime(clock, Math.max(left, 1)) <= LOW_SECONDS;
    clock.toggleAttribute("data-low", isLow);
    if (left <= 0) ranOut?.();
    if (!clock.hasAttribute("data-own")) return;
    if (isLow && !wasWarned) sound(root, "hurry");
    wasWarned = isLow;
  };
  setInterval(tick, TICK_MS);
  return tick;
}

/**
 * @param {Element} clock
 * @param {number} milliseconds
 * @returns {number} The seconds that it shows.
 */
export function showTime(clock, milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds;
}
