// Looking back through a room's moves. It hides marks and asks the server nothing, and the next
// change puts everything back.

import { words } from "./words.js";
/**
 * Shows the position that a button of the move list asks for, or without one the latest.
 * @param {HTMLElement} root
 * @param {HTMLButtonElement} [button]
 * @returns {string} What is on the board, unless that is the game as it stands.
 */
export function replay(root, button) {
  const entries = [...root.querySelectorAll(".moves button")];
  const last = entries.length - 1;
  const now = entries.findIndex((entry) => entry.hasAttribute("aria-current"));
  const wanted = button ? Number(button.value) + (button.name === "step" ? now : 0) : last;
  const cursor = Math.min(Math.max(wanted, 0), last);
  for (const [number, entry] of entries.entries()) {
    if (number === cursor) entry.setAttribute("aria-current", "step");
    else entry.removeAttribute("aria-current");
  }
  for (const cell of root.querySelectorAll("[data-n]")) {
    const number = Number(cell.getAttribute("data-n"));
    cell.toggleAttribute("data-later", number > cursor);
    cell.classList.toggle("last", number === cursor);
  }
  const barred = (cursor < last && entries[cursor]?.getAttribute("data-forbidden")) || "";
  for (const old of root.querySelectorAll("[data-barred]")) old.removeAttribute("data-barred");
  for (const number of barred.split(" ")) {
    root.querySelector(`.cell[value="${number}"]`)?.parentElement?.setAttribute("data-barred", "");
  }
  root.querySelector(".step[value='-1']")?.classList.toggle("idle", cursor === 0);
  root.querySelector(".step[value='1']")?.classList.toggle("idle", cursor === last);
  root.toggleAttribute("data-replay", cursor < last);
  if (cursor === last) return "";
  const entry = entries[cursor]?.querySelector(".x, .o")?.textContent;
  const values = { number: cursor, last, entry };
  return entry ? words(root, "replay-move", values) : words(root, "replay-start", values);
}
