// Beside a lesson or a set: the sets that this browser keeps, its games to learn from, and printing.

import { load, store } from "./device.js";
import { links } from "./shelf.js";

const SETS = "noughts-sets";
const MOST_SETS = 12;
const MOST_GAMES = 50;

/** @typedef {{link: string, title: string, time: number}} Kept */

/** @returns {Kept[]} The latest first. */
const sets = () =>
  load(SETS, (list) => list.every((/** @type {Kept} */ set) => set.link.startsWith("?"))) ?? [];

/**
 * Drills change their order as they fall due.
 * @param {string} link
 */
const identity = (link = "") => link.split(/[=_]/).sort().join();

/** @type {WeakSet<HTMLElement>} */
const mounted = new WeakSet();

/**
 * Call it after each change.
 * @param {HTMLElement} root
 * @param {string} [replaced] The link of the set on the page, from before it was edited.
 */
export function follow(root, replaced) {
  const { set: link, setTitle: title = "" } = root.dataset;
  const gone = [identity(link), identity(replaced)];
  const others = sets().filter((set) => !gone.includes(identity(set.link)));
  if (link && sets()[0]?.link !== link) {
    store(SETS, [{ link, title, time: Date.now() }, ...others].slice(0, MOST_SETS));
  }
  const isOpen = Boolean(root.querySelector(".tasks"));
  root
    .querySelector(".kept [data-ours]")
    ?.replaceChildren(...(isOpen ? others : sets()).map(button));
  if (mounted.has(root)) return;
  mounted.add(root);
  root.addEventListener("click", onClick, { capture: true });
}

/** @param {Kept} set */
function button({ link, title, time }) {
  const date = Object.assign(document.createElement("small"), {
    textContent: new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
  });
  const element = Object.assign(document.createElement("button"), {
    name: "kept-set",
    value: link,
  });
  element.dataset.closes = "";
  element.append(title, " ", date);
  return element;
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const pressed = target instanceof Element && target.closest("button");
  if (!pressed) return;
  if ("print" in pressed.dataset) print();
  if (pressed.name === "recent") pressed.value = links().slice(0, MOST_GAMES).join(" ") || "none";
}
