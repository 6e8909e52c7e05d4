// An online room: buttons become messages, and each state arrives as HTML.

import { Board } from "./board.js";
import { sound } from "./device.js";
import { mountPage } from "./page.js";
import { replay } from "./replay.js";
import { ensureSecret, secret } from "./seat.js";
import { connect } from "./socket.js";

/** With this little time left, a clock turns red and its owner is warned. */
const LOW_SECONDS = 10;

const root = /** @type {HTMLElement} */ (document.querySelector(".noughts"));
const board = new Board(root, new AbortController().signal);
const refresh = mountPage(root);
const address = location.origin + location.pathname;

let name = "";
let isSeated = false;
/** @type {{button: Element, move: {type: "move", cell: number, turn: number}} | null} */
let pending = null;
let shownAt = performance.now();
let wasWarned = false;

const host = new URLSearchParams(location.hash.slice(1)).get("host");
if (host !== null) {
  name = host;
  ensureSecret();
  history.replaceState(null, "", address);
}

const url = new URL(address.replace(/^http/, "ws").replace(/rooms\/[^/]+$/, "api/$&/socket"));
url.searchParams.set("page", address);

const send = connect(url, {
  opened() {
    isSeated = false;
    catchUp();
  },
  heard(message) {
    if (message.type === "seated") isSeated = true;
    if (message.type === "state") {
      board.show(message.html);
      refresh();
      shownAt = performance.now();
      if (pending?.move.turn !== message.turn) setPending(null);
    }
    if (message.type === "refused") {
      // A move that was sent again may already have counted.
      if (pending || message.reason !== "stale_turn") board.say(message.message);
      setPending(null);
    }
  },
  lost: () => board.say("The connection is lost. Your game is safe. Reconnecting…"),
});

/** Sends whatever the server may not have. The turn token keeps a move from counting twice. */
function catchUp() {
  if (!isSeated && secret()) send({ type: "join", name, secret: secret(), sit: true });
  if (pending) send(pending.move);
}

/** @param {typeof pending} move */
function setPending(move) {
  pending = move;
  board.showPending(move ? [move.button] : []);
}

function join() {
  name = /** @type {HTMLInputElement | null} */ (root.querySelector("input.name"))?.value ?? name;
  ensureSecret();
  catchUp();
}

// While an earlier move is showing, a tap on the board comes back instead of playing.
root.addEventListener(
  "click",
  (event) => {
    const isOnBoard = event.target instanceof Element && event.target.closest(".board");
    if (!isOnBoard || !root.hasAttribute("data-replay")) return;
    event.preventDefault();
    event.stopPropagation();
    board.say(replay(root));
  },
  { capture: true },
);

root.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (button.closest(".history")) {
    board.say(replay(root, button));
    board.tidy();
  } else if (button.name === "play") {
    if (pending || !button.matches(".free")) return;
    const turn = Number(root.dataset.turn);
    setPending({ button, move: { type: "move", cell: Number(button.value), turn } });
    join();
  } else if (button.value === "join") {
    join();
  } else if (button.value !== "resign") {
    send({ type: button.name, offer: button.value });
  } else if (confirm("Resign this game?")) {
    send({ type: "resign" });
  }
});

root.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copy) return;
  /** @type {HTMLInputElement} */ (root.querySelector("#link")).select();
  try {
    await navigator.clipboard.writeText(target.dataset.copy);
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    if (!document.execCommand("copy")) return board.say("The link is selected. Copy it yourself.");
  }
  target.focus();
  target.textContent = "Copied";
  board.say("The link is copied.");
});

setInterval(() => {
  const clock = /** @type {HTMLElement | null} */ (root.querySelector("[data-left]"));
  if (!clock) return;
  const left = Number(clock.dataset.left) - (performance.now() - shownAt);
  const seconds = Math.max(Math.ceil(left / 1000), 0);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const isLow = seconds <= LOW_SECONDS;
  clock.toggleAttribute("data-low", isLow);
  if (!clock.hasAttribute("data-own")) return;
  if (isLow && !wasWarned) sound(root, "hurry");
  wasWarned = isLow;
}, 200);
