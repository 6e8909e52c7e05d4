// A local game that has the page to itself: it is kept in the address bar and on the device.

import { load, store } from "./device.js";
import { mountGame } from "./game.js";
import { mountPage } from "./page.js";

const KEY = `noughts-games ${location.pathname.replace(/index\.html$/, "")}`;
const RANKS = "noughts-puzzles";
const MOST_GAMES = 12;
const LINK_RETRY_MS = 1000;

/** @typedef {{link: string, state: string, summary: string, isAbridged: boolean}} Entry */

/**
 * @param {HTMLElement} root
 * @param {import("./game.js").Transport} transport
 */
export function playInPage(root, transport) {
  const refresh = mountPage(root);
  let last = { ...root.dataset };
  // The device may have more of this game than its link: a large tree, or something to undo.
  const known = entries().find(({ link }) => link === last.link);
  if (!known) keep(root);
  offer(root);
  mountClipboard(root);
  /** @type {typeof transport} */
  const withRanks = (request) => {
    request.fields.set("ranks", String(load(RANKS) ?? ""));
    return transport(request);
  };
  mountGame(root, withRanks, {
    state: known?.state,
    onChange() {
      if (root.dataset.ranks) store(RANKS, root.dataset.ranks);
      keep(root, root.dataset.game === last.game ? last.state : undefined);
      last = { ...root.dataset };
      offer(root);
      refresh();
      showLink(root);
    },
  });
}

let linkRetry = 0;

/**
 * Browsers throw or do nothing when the address changes too often, so this tries until it has.
 * @param {HTMLElement} root
 */
function showLink(root) {
  clearTimeout(linkRetry);
  const address = new URL(location.origin + location.pathname + root.dataset.link);
  if (address.href === location.href) return;
  linkRetry = window.setTimeout(showLink, LINK_RETRY_MS, root);
  try {
    history.replaceState(null, "", address);
  } catch {
    // The retry is set.
  }
}

/** @param {HTMLElement} root */
function mountClipboard(root) {
  const clipboard = () => import("./clipboard.js");
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const [file, text = ""] = [data?.files[0], data?.getData("text")];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!file && (isTyping || !text)) return;
    event.preventDefault();
    clipboard().then(({ open }) => open(root, file, text));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    const control =
      event.target instanceof Element && event.target.closest("[data-share], [data-text]");
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    clipboard().then(({ copy }) => copy(control));
  });
}

/** @returns {Entry[]} The latest first. */
function entries() {
  const stored = load(KEY);
  return Array.isArray(stored) ? stored.filter((entry) => entry?.link) : [];
}

/**
 * @param {HTMLElement} root
 * @param {string} [replaced] The state that this game had before.
 */
function keep({ dataset: { link, state, summary, abridged } }, replaced) {
  if (!link || !summary) return;
  const isAbridged = abridged !== undefined;
  // Two different trees can be abridged to one link.
  const isSame = (/** @type {Entry} */ old) =>
    [state, replaced].includes(old.state) || (old.link === link && !old.isAbridged && !isAbridged);
  const others = entries().filter((old) => !isSame(old));
  const games = [{ link, state, summary, isAbridged }, ...others].slice(0, MOST_GAMES);
  // Where storage is full, the oldest give way.
  while (games.length && !store(KEY, games)) games.pop();
}

/**
 * Lists the games while the board is empty.
 * @param {HTMLElement} root
 */
function offer(root) {
  const games = root.dataset.summary ? [] : entries();
  const links = games.map(({ link, summary }) =>
    Object.assign(document.createElement("a"), { href: `./${link}`, textContent: summary }),
  );
  root.querySelector(".recent [data-ours]")?.replaceChildren(...links);
}
