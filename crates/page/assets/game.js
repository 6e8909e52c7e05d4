// A local game: its forms go to a transport, and the replies are patched in.

import { Board } from "./board.js";
import { Queue } from "./queue.js";
import { words } from "./words.js";

/**
 * Applies a form to the game that `state` describes and gives the game's new HTML. A rejection's
 * message, if it has one, is shown, and the request is made again.
 * @callback Transport
 * @param {{state: string, fields: URLSearchParams, file?: Blob, signal: AbortSignal}} request
 * @returns {string | Promise<string>}
 */

/** The computer waits at least this long, so that its move is seen and heard as a reply. */
const SHORTEST_THOUGHT_MS = 300;

/**
 * @typedef {object} Action
 * @property {HTMLButtonElement} [button]
 * @property {URLSearchParams} fields
 * @property {Blob} [file]
 * @property {string} [auto] Why the page asked for it by itself: the computer's "turn", or "extra".
 * @property {number} [time] When it was asked for, by `performance.now()`.
 */

/**
 * @param {HTMLElement} root
 * @param {Transport} transport
 * @param {object} options
 * @param {() => void} options.onChange
 * @param {URLSearchParams[]} [options.first] Actions to start with.
 * @param {(reply: string) => string} [options.filter] Gives each reply's HTML, or withholds it as "".
 * @returns {{
 *   queue: Queue<Action>,
 *   say: (message: string) => void,
 *   settledAt: () => number,
 *   nudge: () => void,
 *   stop: () => void,
 * }} `settledAt` is the time that the page's clocks were read at, and `nudge` has them read again.
 */
export function mountGame(root, transport, { onChange, first = [], filter = (html) => html }) {
  const mounted = new (windowOf(root).AbortController)();
  const board = new Board(root, mounted.signal);
  const showPending = () => board.showPending(queue.actions.flatMap(({ button }) => button ?? []));

  let settledAt = performance.now();

  /** @type {Queue<Action>} */
  const queue = new Queue({
    send({ fields, file, auto, time = settledAt }, signal) {
      if (root.querySelector("[data-left]")) fields.set("spent", `${Math.ceil(time - settledAt)}`);
      const reply = transport({ state: root.dataset.state ?? "", fields, file, signal });
      if (auto !== "turn") return reply;
      const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_THOUGHT_MS));
      return Promise.all([reply, pause]).then(([html]) => html);
    },
    show(reply, { time = performance.now() }) {
      settledAt = time;
      const html = filter(reply);
      if (html) {
        board.show(html);
        onChange();
      }
      if (!mounted.signal.aborted) carryOn();
    },
    complain: (message) => board.say(message || words(root, "unreachable")),
  });

  /** Presses the button that the page wants pressed, unless the visitor has moved on. */
  function carryOn() {
    const button = buttonWith(root, "data-auto");
    if (button && !isSettingUp(root)) {
      // These taps were made before the computer's move could be seen.
      while (button.dataset.auto === "turn" && queue.actions[0]?.fields.has("play")) {
        queue.actions.shift();
      }
      if (!queue.actions.length) queue.push(actionOf(button));
    }
    showPending();
  }

  /**
   * Enter in a field clicks its form's button too, and unlike a submit a click names that button
   * in every version of jsdom.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.type === "button" || isNative(button)) return;
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (!button.form?.reportValidity()) return;
    const [current] = queue.actions;
    if (button.name === "play" && current?.auto === "turn") return;
    // An action that is still on its way may yet free the cell.
    if (button.matches(".cell:not(.free)") && !current) return;
    // A search gives way, and is asked for again if it is still wanted.
    const isSearch = current?.auto || current?.fields.get("do") === "hint";
    if (isSearch && queue.actions.length === 1) queue.clear();
    queue.push(actionOf(button));
    showPending();
  }

  /**
   * Choosing a file clears the pasted text, which would otherwise be what is opened, and any search.
   * @param {Event} event
   */
  function onInput({ target }) {
    const text =
      target instanceof HTMLInputElement && target.files && target.form?.querySelector("textarea");
    if (!text) return;
    text.value = "";
    if (text.form?.player) text.form.player.value = "";
    // The button that opens it comes next.
    text.form?.do.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("toggle", () => queue.actions.length || carryOn(), {
    capture: true,
    signal: mounted.signal,
  });
  root.addEventListener("change", onInput, { signal: mounted.signal });
  root.addEventListener("click", onClick, { signal: mounted.signal });
  queue.push(...first.map((fields) => ({ fields })));
  if (!first.length) carryOn();
  const stop = () => {
    mounted.abort();
    queue.clear();
  };
  const nudge = () => {
    if (queue.actions.some(({ auto }) => !auto)) return;
    queue.clear();
    queue.push({ fields: new URLSearchParams({ do: "show" }), time: performance.now() });
  };
  return { queue, say: (message) => board.say(message), settledAt: () => settledAt, nudge, stop };
}

/**
 * `instanceof` would miss an element in another window's frame.
 * @type {(root: Element, attribute: string) => HTMLButtonElement | null}
 */
const buttonWith = (root, attribute) => root.querySelector(`[${attribute}]`);

/**
 * Whether the browser is to send its form, because that leads to another page.
 * @param {HTMLButtonElement} button
 */
const isNative = (button) =>
  button.closest("[data-native]") || button.form?.querySelector("[data-native]:checked");

/**
 * The computer doesn't play behind a sheet, where it could finish a game that is being replaced.
 * @param {HTMLElement} root
 */
function isSettingUp(root) {
  const sheet = root.querySelector("#setup");
  return Boolean(sheet instanceof HTMLElement && sheet.popover && sheet.matches(":popover-open"));
}

/**
 * @param {HTMLButtonElement} button
 * @returns {Action}
 */
function actionOf(button) {
  const fields = new URLSearchParams({ [button.name]: button.value });
  let file;
  for (const [name, value] of new (windowOf(button).FormData)(button.form ?? undefined)) {
    if (typeof value !== "string") file = value.name ? value : undefined;
    // The mark says that it is UTF-8, whatever charset the text itself names.
    else if (name === "text") file = value || !file ? new Blob(["\ufeff", value]) : file;
    else fields.append(name, value);
  }
  return { button, fields, file, auto: button.dataset.auto, time: performance.now() };
}

/**
 * Under jsdom the globals may be Node's own, which the page's elements reject.
 * @param {Element} element
 */
function windowOf(element) {
  return element.ownerDocument.defaultView ?? window;
}
