// A local game: its forms go to a transport, and the replies are patched in.

import { Board } from "./board.js";
import { Queue } from "./queue.js";

/**
 * Applies a form to the game that `state` describes and gives the game's new HTML. A rejection's
 * message is shown, and the request is made again.
 * @callback Transport
 * @param {{state: string, fields: URLSearchParams, file?: Blob, signal: AbortSignal}} request
 * @returns {string | Promise<string>}
 */

/** The computer waits at least this long, so that its move is seen and heard as a reply. */
const SHORTEST_THOUGHT_MS = 300;

/** @typedef {{button: HTMLButtonElement, fields: URLSearchParams, file?: Blob}} Action */

/**
 * @param {HTMLElement} root
 * @param {Transport} transport
 * @param {(link: string, button: HTMLButtonElement) => void} onChange
 * @returns {() => void} Stops the game.
 */
export function mountGame(root, transport, onChange) {
  const mounted = new (windowOf(root).AbortController)();
  const board = new Board(root, mounted.signal);
  const showPending = () => board.showPending(queue.actions.map(({ button }) => button));

  /** @type {Queue<Action>} */
  const queue = new Queue({
    send({ button, ...form }, signal) {
      const reply = transport({ state: root.dataset.state ?? "", ...form, signal });
      if (button.dataset.auto !== "turn") return reply;
      const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_THOUGHT_MS));
      return Promise.all([reply, pause]).then(([html]) => html);
    },
    show(html, { button }) {
      board.show(html);
      onChange(root.dataset.link ?? "", button);
      if (!mounted.signal.aborted) carryOn();
    },
    complain: (message) => board.say(message),
  });

  /** Presses the button that the page wants pressed, if there is one. */
  function carryOn() {
    const button = root.querySelector("[data-auto]");
    const [next] = queue.actions;
    if (button instanceof HTMLButtonElement && !(next && overtakes(next.button, button))) {
      queue.unshift(actionOf(button));
    }
    showPending();
  }

  /**
   * Enter in a field clicks its form's button too, and unlike a submit a click names that button
   * in every version of jsdom.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || event.defaultPrevented || button.closest("[data-native]")) return;
    event.preventDefault();
    if (!button.form?.reportValidity()) return;
    const [current] = queue.actions;
    // An action that is still on its way may yet free the cell.
    if (button.matches(".cell:not(.free)") && !current) return;
    if (current && overtakes(button, current.button)) queue.clear();
    queue.push(actionOf(button));
    showPending();
  }

  /**
   * Choosing a file clears the pasted text, which would otherwise be what is opened.
   * @param {Event} event
   */
  function onInput({ target }) {
    const text =
      target instanceof HTMLInputElement && target.files && target.form?.querySelector("textarea");
    if (text) text.value = "";
  }

  root.addEventListener("change", onInput, { signal: mounted.signal });
  root.addEventListener("click", onClick, { signal: mounted.signal });
  carryOn();
  return () => {
    mounted.abort();
    queue.clear();
  };
}

/**
 * Whether pressing `button` cancels the search that `other` asks for. Only a move waits for the
 * computer's turn.
 * @param {HTMLButtonElement} button
 * @param {HTMLButtonElement} other
 */
function overtakes(button, other) {
  if (other.dataset.auto === "turn") return button.name !== "play";
  return other.matches("[data-auto], [name=do][value=hint]");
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
    else if (name === "text") file = value || !file ? new Blob([value]) : file;
    else fields.append(name, value);
  }
  return { button, fields, file };
}

/**
 * Under jsdom the globals may be Node's own, which the page's elements reject.
 * @param {Element} element
 */
function windowOf(element) {
  return element.ownerDocument.defaultView ?? window;
}
