// Focus, keys and taps on a board. It knows no rule of the game.

import { rememberSwitches, sound } from "./device.js";
import { patch } from "./patch.js";
import { words } from "./words.js";

/** Under this many pixels a finger can't be sure of a cell, so it selects before it plays. */
const SMALLEST_TARGET = 32;

export class Board {
  #root;
  /** The index of the cell that is the board's one tab stop. */
  #stop = 0;
  #isTouch = false;
  /** Whether a key in the move list has stepped, so that the focus is to follow. */
  #isStepping = false;
  /** @type {HTMLButtonElement | null} A copy of the button that was clicked last. */
  #clicked = null;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(root, signal) {
    this.#root = root;
    root.dataset.live = "";
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    root.addEventListener("keydown", (event) => this.#onKeyInList(event), { signal });
    root.addEventListener("pointerdown", (event) => this.#onPointer(event), { signal });
    root.addEventListener("click", (event) => this.#onClick(event), { signal });
    root.addEventListener("focusin", () => this.#placeTabStop(), { signal });
    rememberSwitches(root, signal);
    this.tidy();
  }

  /** @param {string | (() => void)} page Its HTML, or what makes it out of the last one. */
  show(page) {
    const hadFocus = this.#focused();
    if (typeof page === "string") patch(this.#root, page);
    else page();
    this.tidy();
    if (hadFocus && !this.#focused()) {
      const wanted = /** @type {HTMLElement | null} */ (
        this.#root.querySelector("[data-focus]:not([hidden])")
      );
      (wanted ?? this.#cells()[this.#stop])?.focus({ preventScroll: true });
    }
    for (const happening of this.#root.querySelectorAll("i[data-event]")) {
      const { event, mark } = /** @type {{event: string, mark?: "X" | "O"}} */ (
        /** @type {HTMLElement} */ (happening).dataset
      );
      if (!mark) sound(this.#root, "draw");
      else sound(this.#root, event === "end" || event === "solve" ? "win" : mark);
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

  /** A document sees no further than a shadow root's host. */
  #focused() {
    const { activeElement } = /** @type {Document} */ (this.#root.getRootNode());
    return this.#root.contains(activeElement) && activeElement;
  }

  /** @returns {HTMLElement[]} */
  #cells() {
    return [...this.#root.querySelectorAll("button")].filter((button) => button.name === "play");
  }

  /** Places the tab stops, and brings the current move into the middle of its list. */
  tidy() {
    this.#placeTabStop();
    /** @type {HTMLElement | null} */
    const current = this.#root.querySelector(".moves [aria-current]");
    const list = current?.closest("ol");
    for (const button of this.#root.querySelectorAll(".moves button, .step")) {
      button.setAttribute("tabindex", button === current ? "0" : "-1");
    }
    if (list && current) {
      if (this.#isStepping && list.querySelector(":focus")) current.focus({ preventScroll: true });
      list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
      list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
    }
  }

  #placeTabStop() {
    const cells = this.#cells();
    const focused = cells.indexOf(/** @type {HTMLElement} */ (this.#focused()));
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

  /**
   * Left and right step through the moves. The other keys reach every entry, variations too.
   * @param {KeyboardEvent} event
   */
  #onKeyInList(event) {
    const entries = [...this.#root.querySelectorAll("button")].filter((button) =>
      button.closest(".moves"),
    );
    const at = entries.findIndex((entry) => entry === event.target);
    if (at < 0 || event.altKey || event.metaKey) return;
    const step = { ArrowLeft: "-1", ArrowRight: "1" }[event.key];
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entries.length - 1 }[event.key];
    if (!step && to === undefined) return;
    event.preventDefault();
    this.#isStepping = Boolean(step);
    if (to !== undefined) entries[to]?.focus();
    /** @type {HTMLElement | null} */
    const button = this.#root.querySelector(`.step[value="${step}"]`);
    button?.click();
  }

  /** @param {PointerEvent} event */
  #onPointer(event) {
    this.#isTouch = event.pointerType === "touch";
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || event.defaultPrevented) return;
    if (this.#isStray(button, event)) return event.preventDefault();
    if (!button.matches(".cell.free")) return;
    const isSmall = button.getBoundingClientRect().width < SMALLEST_TARGET;
    if (this.#isTouch && event.detail > 0 && isSmall && !button.hasAttribute("data-selected")) {
      event.preventDefault();
      this.#select(button);
    } else {
      navigator.vibrate?.(10);
    }
  }

  /**
   * Whether this is the second half of a double click, on whatever took the first button's place.
   * @param {HTMLButtonElement} button
   * @param {MouseEvent} event
   */
  #isStray(button, event) {
    const before = this.#clicked;
    const isSame = before?.name === button.name && before.value === button.value;
    const areCells = before?.name === "play" && button.name === "play";
    if (before && event.detail > 1 && !isSame && !areCells) return true;
    this.#clicked = /** @type {HTMLButtonElement} */ (button.cloneNode());
    return false;
  }

  /**
   * Lights the cell's row and column, up to their coordinates. The next page puts them out.
   * @param {HTMLElement} chosen
   */
  #select(chosen) {
    const cells = this.#cells();
    const width = chosen.closest("[role=row]")?.childElementCount ?? 1;
    const at = cells.indexOf(chosen);
    const [row, column] = [Math.floor(at / width), at % width];
    for (const [index, cell] of cells.entries()) {
      cell.toggleAttribute("data-selected", cell === chosen);
      cell.toggleAttribute(
        "data-lit",
        index % width === column || Math.floor(index / width) === row,
      );
    }
    const place = this.#light(".letters span", column) + this.#light(".numbers span", row);
    this.say(place ? words(this.#root, "tap-again", { place }) : words(this.#root, "tap-it-again"));
  }

  /**
   * @param {string} selector
   * @param {number} chosen
   * @returns {string} That coordinate.
   */
  #light(selector, chosen) {
    const labels = this.#root.querySelectorAll(selector);
    labels.forEach((label, index) => label.toggleAttribute("data-lit", index === chosen));
    return labels[chosen]?.textContent ?? "";
  }
}
