// A local game: its forms go to a transport, and the replies are patched in.

import { Board } from "./board.js";
import { Queue } from "./queue.js";

/**
 * Applies a form to the game that `link` describes and gives the game's new HTML. A rejection's
 * message is shown, and the request is made again.
 * @callback Transport
 * @param {{link: string, fields: URLSearchParams, signal: AbortSignal}} request
 * @returns {string | Promise<string>}
 */

/** @typedef {{button: HTMLButtonElement, fields: URLSearchParams}} Action */

/**
 * @param {HTMLElement} root
 * @param {Transport} transport
 * @param {(link: string) => void} onChange
 * @returns {() => void} Stops the game.
 */
export function mountGame(root, transport, onChange) {
  const mounted = new AbortController();
  const board = new Board(root, mounted.signal);
  const link = () => root.dataset.link ?? "";
  const showPending = () => board.showPending(queue.actions.map(({ button }) => button));

  /** @type {Queue<Action>} */
  const queue = new Queue({
    send: ({ fields }, signal) => transport({ link: link(), fields, signal }),
    show(html) {
      board.show(html);
      showPending();
      onChange(link());
    },
    complain: (message) => board.say(message),
  });

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    // An action that is still on its way may yet free the cell.
    if (button.matches(".cell:not(.free)") && queue.actions.length === 0) return;
    queue.push({ button, fields: fieldsOf(button) });
    showPending();
  }

  root.addEventListener("submit", onSubmit, { signal: mounted.signal });
  return () => {
    mounted.abort();
    queue.clear();
  };
}

/** @param {HTMLButtonElement} button */
function fieldsOf(button) {
  const fields = new URLSearchParams({ [button.name]: button.value });
  for (const [name, value] of new FormData(button.form ?? undefined)) {
    if (typeof value === "string") fields.append(name, value);
  }
  return fields;
}
