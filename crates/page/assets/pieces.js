// Applying an update to an event's page. `page/src/event/mod.rs` makes it, and says what each field is.

import { patch } from "./patch.js";

/**
 * @typedef {object} Update
 * @property {{assets: string, title: string, role: string, stage: string, room: string | null, solves: boolean}} [outline]
 * @property {number} now
 * @property {Record<string, string>} [pieces]
 * @property {Record<string, string[]>} [lists]
 * @property {[number, number, number[]][]} [moves]
 */

/** @param {Update} update */
export function applyPieces({ pieces = {}, lists = {} }) {
  const focused = document.activeElement;
  for (const [id, children] of Object.entries(lists)) {
    const list = /** @type {HTMLElement} */ (document.getElementById(id));
    arrange(
      list,
      children.flatMap((child) => document.getElementById(child) ?? build(pieces[child] ?? "")),
    );
  }
  for (const [id, html] of Object.entries(pieces)) {
    const old = document.getElementById(id);
    if (old) patch(old, html);
  }
  // An element loses the focus when it changes places.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {string} html */
function build(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return template.content.firstElementChild ?? [];
}

/**
 * Makes `wanted` the children of `list`, and moves only those that are out of place.
 * @param {Element} list
 * @param {Element[]} wanted
 */
function arrange(list, wanted) {
  const kept = new Set(wanted);
  for (const child of [...list.children]) if (!kept.has(child)) child.remove();
  wanted.forEach((child, index) => {
    const there = list.children[index] ?? null;
    if (there !== child) list.insertBefore(child, there);
  });
}

/**
 * Shows the time that each countdown has left.
 * @param {number} now The server's time.
 */
export function showTimes(now) {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(Math.ceil((Number(timer.getAttribute("data-until")) - now) / 1000), 0);
    const face = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (timer.textContent !== face) timer.textContent = face;
  }
}
