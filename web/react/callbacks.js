// From the game's events to the app's callbacks.

import { cells } from "./reply.js";

/** @typedef {import("../../crates/page/assets/board.js").GameEvent} GameEvent */
/** @typedef {import("./props.js").Props["callbacks"]} Callbacks */

/**
 * Tells of what a player has done to the board.
 * @param {Callbacks} callbacks
 * @param {GameEvent[]} events
 * @param {string} moves The board's, which have changed.
 */
export function reportChange({ onMove, onChange }, events, moves) {
  for (const happened of events) {
    const { event, mark, cell } = happened;
    if (event !== "move" || !mark) continue;
    call(onMove, { cell: Number(cell), mark, moves: cells(moves), player: playerOf(happened) });
  }
  call(onChange, cells(moves));
}

/**
 * @param {Callbacks} callbacks
 * @param {GameEvent[]} events
 */
export function reportFinish({ onGameOver, onSolve }, events) {
  for (const happened of events) {
    const { event, mark } = happened;
    const moves = cells(happened.moves);
    const winner = mark ? playerOf(happened) : null;
    if (event === "end") call(onGameOver, { result: mark ?? "draw", moves, winner });
    if (event === "solve") call(onSolve, { moves });
  }
}

/** @param {GameEvent} event */
function playerOf({ name = "", computer }) {
  return { name, computer: computer !== undefined };
}

/**
 * @template T
 * @param {((value: T) => void) | undefined} callback
 * @param {NoInfer<T>} value
 */
function call(callback, value) {
  try {
    callback?.(value);
  } catch (error) {
    console.error("TicTacToe: A callback threw, and the game goes on.", error);
  }
}
