// Focus, keys and taps on a board. It knows no rule of the game.

import { patch } from "./patch.js";

/** Under this many pixels a finger can't be sure of a cell, so it selects before it plays. */
const SMALLEST_TARGET = 24;

export class Board {
  #root;
  /** The index of the cell that is the board's one tab stop. */
  #stop = 0;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(root, signal) {
    this.#root = root;
    root.dataset.live = "";
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    root.addEventListener("click", (event) => this.#onClick(event), { signal });
    root.addEventListener("focusin", () => this.#placeTabStop(), { signal });
    this.#tidy();
  }

  /** @param {string} html */
  show(html) {
    const { ownerDocument } = this.#root;
    const hadFocus = this.#root.contains(ownerDocument.activeElement);
    patch(this.#root, html);
    this.#select(null);
    this.#tidy();
    if (hadFocus && !this.#root.contains(ownerDocument.activeElement)) {
      this.#cells()[this.#stop]?.focus({ preventScroll: true });
    }
  }

  /** @param {string} message */
  say(message) {
    const notice = this.#root.querySelector(".notice");
    if (notice && notice.textContent !== message) notice.textContent = message;
  }

  /**
   * Marks the buttons whose clicks are not answered yet, oldest first.
   * @param {Element[]} buttons
   */
  showPending(buttons) {
    for (const old of this.#root.querySelectorAll("[data-pending]")) {
      old.removeAttribute("data-pending");
    }
    for (const button of buttons) {
      button.setAttribute("data-pending", button === buttons[0] ? "next" : "later");
    }
  }

  /** @returns {HTMLElement[]} */
  #cells() {
    return [...this.#root.querySelectorAll("button")].filter((button) => button.name === "play");
  }

  #tidy() {
    this.#placeTabStop();
    const current = this.#root.querySelector(".moves [aria-current]");
    const list = current?.closest("ol");
    if (list && current instanceof HTMLElement) {
      const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), current.offsetTop);
    }
  }

  #placeTabStop() {
    const cells = this.#cells();
    const focused = cells.findIndex((cell) => cell === cell.ownerDocument.activeElement);
    if (focused >= 0 || this.#stop >= cells.length) this.#stop = Math.max(focused, 0);
    cells.forEach((cell, index) => (cell.tabIndex = index === this.#stop ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const cells = this.#cells();
    const at = cells.findIndex((cell) => cell === event.target);
    const width = cells[at]?.closest("[role=row]")?.childElementCount;
    if (!width || event.altKey || event.metaKey) return;
    const [first, last] = [at - (at % width), at - (at % width) + width - 1];
    const to = {
      ArrowLeft: Math.max(at - 1, first),
      ArrowRight: Math.min(at + 1, last),
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: event.ctrlKey ? 0 : first,
      End: event.ctrlKey ? cells.length - 1 : last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cells[to]?.focus();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const cell = event.target instanceof Element && event.target.closest(".cell.free");
    if (!cell) return;
    const { width } = cell.getBoundingClientRect();
    const byPointer = event.detail > 0 && width > 0;
    if (byPointer && width < SMALLEST_TARGET && !cell.hasAttribute("data-selected")) {
      event.preventDefault();
      this.#select(cell);
      this.say("Tap it again to play there.");
    } else {
      navigator.vibrate?.(10);
    }
  }

  /** @param {Element | null} cell */
  #select(cell) {
    this.#root.querySelector("[data-selected]")?.removeAttribute("data-selected");
    cell?.setAttribute("data-selected", "");
  }
}
