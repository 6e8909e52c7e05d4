// Carrying the keyboard's focus from one game's elements over to the next one's.

export class Focus {
  #box;
  /** @type {HTMLButtonElement | undefined} The control that had it, until it has been passed on. */
  #lost;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
  }

  /** Call it before the box is emptied. */
  note() {
    const { activeElement } = /** @type {Document} */ (this.#box.getRootNode());
    if (this.#box.contains(activeElement))
      this.#lost = /** @type {HTMLButtonElement} */ (activeElement);
  }

  /** Focuses the same control, or else the board. A game that is inert gets it later. */
  restore() {
    const [lost, { activeElement, body }] = [this.#lost, this.#box.ownerDocument];
    if (!lost || this.#box.querySelector("[inert]")) return;
    this.#lost = undefined;
    if (activeElement && activeElement !== body) return;
    const controls = [
      ...this.#box.querySelectorAll("button"),
      ...this.#box.querySelectorAll("input"),
    ];
    const same = controls.find(({ name, value }) => name === lost.name && value === lost.value);
    const cell = controls.find((control) => control.matches(".cell[tabindex='0']"));
    (same ?? cell)?.focus({ preventScroll: true });
  }
}
