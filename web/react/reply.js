// Reading the HTML that the game answers with.

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * The game's moves with commas between them, even while a hint has the board.
 * @param {HTMLElement} root
 */
export function movesOf(root) {
  return new URLSearchParams(root.dataset.state).get("moves") ?? "";
}

/**
 * Why there is no game, if there is none.
 * @param {HTMLElement} root
 */
export function problemOf(root) {
  return root.querySelector("[role=alert]")?.textContent;
}

/** @param {string} moves */
export function cells(moves) {
  return moves ? moves.split(",").map(Number) : [];
}
