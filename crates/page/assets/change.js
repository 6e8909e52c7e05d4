// Applying a change to a room's page. `view/room/change.rs` makes it, and says what each field is.

import { patch } from "./patch.js";
import { replay } from "./replay.js";

/**
 * @typedef {object} Change
 * @property {number} turn
 * @property {string} title
 * @property {number} finished
 * @property {number} [declines]
 * @property {string | null} active
 * @property {number[]} score
 * @property {import("./clock.js").Times} [clock]
 * @property {number} [at]
 * @property {boolean} open
 * @property {[string, string]} [mover]
 * @property {string} notice
 * @property {string} news
 * @property {BoardChange} [board]
 * @property {[string, string][]} parts
 */

/**
 * @typedef {object} BoardChange
 * @property {string | null} next
 * @property {boolean} won
 * @property {[number, string, number | null, string][]} cells
 * @property {[number[], string]} [line]
 * @property {number} kept
 * @property {string} entries
 */

/**
 * @param {HTMLElement} root
 * @param {Change} change
 * @param {string} mark This page's seat, if it has one.
 */
export function applyChange(root, change, mark) {
  const { turn, finished, declines = 0, mover } = change;
  const [title, open] = mover?.[0] === mark ? [mover[1], true] : [change.title, change.open];
  Object.assign(root.dataset, { turn, title, finished, declines });
  for (const [selector, html] of change.parts) patch(find(root, selector), html);
  for (const [index, player] of root.querySelectorAll(".score li").entries()) {
    player.classList.toggle("active", player.classList.contains(change.active ?? ""));
    setText(find(player, "b"), String(change.score[index]));
  }
  if (change.board) changeBoard(root, change.board);
  for (const cell of root.querySelectorAll(".cell")) {
    cell.classList.toggle("free", open && !cell.hasAttribute("data-mark"));
  }
  for (const lit of root.querySelectorAll("[data-lit]")) {
    lit.removeAttribute("data-lit");
    lit.removeAttribute("data-selected");
  }
  replay(root);
  setText(find(root, ".notice"), change.notice);
  setText(find(root, ".news"), change.news);
}

/**
 * @param {HTMLElement} root
 * @param {BoardChange} change
 */
function changeBoard(root, { next, won, cells, line, kept, entries }) {
  const board = find(root, ".board");
  setAttribute(board, "data-next", next);
  board.classList.toggle("over", won);
  for (const [number, art, played, description] of cells) {
    const cell = find(board, `.cell[value="${number}"]`);
    const mark = played ? art.toLowerCase() : null;
    // A mark that stays must not be drawn again.
    if (!mark || cell.getAttribute("data-mark") !== mark) {
      cell.innerHTML = root.querySelector(`[data-art="${art}"]`)?.innerHTML ?? "";
    }
    setAttribute(cell, "data-mark", mark);
    setAttribute(cell, "data-n", played);
    cell.removeAttribute("data-later");
    cell.classList.remove("last", "won");
    cell.classList.toggle("forbidden", art === "forbidden");
    setText(find(board, `#n-${number}`), description);
  }
  const [numbers, words] = line ?? [[], ""];
  const described = new Set(cells.map(([number]) => number));
  for (const number of numbers) {
    find(board, `.cell[value="${number}"]`).classList.add("won");
    if (!described.has(number)) find(board, `#n-${number}`).textContent += words;
  }
  const list = find(root, ".moves");
  // The list's first entry is the start.
  for (const entry of [...list.children].slice(kept + 1)) entry.remove();
  list.insertAdjacentHTML("beforeend", entries);
}

/**
 * @param {Element} parent
 * @param {string} selector
 */
function find(parent, selector) {
  return /** @type {Element} */ (parent.querySelector(selector));
}

/**
 * A live region speaks again whenever its text is set.
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | null} value
 */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
