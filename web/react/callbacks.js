// From the game's events to the app's callbacks.

/** @typedef {import("./reply.js").Facts} Facts */
/** @typedef {import("./props.js").Props["callbacks"]} Callbacks */

/**
 * Tells of what a player has done to the board.
 * @param {Callbacks} callbacks
 * @param {Pick<Facts, "events" | "moves">} facts
 */
export function reportChange({ onMove, onChange }, { events, moves }) {
  for (const { kind, mark, cell, player } of events) {
    if (kind === "move" && mark && cell && player) {
      call(onMove, { cell, mark, moves: [...moves], player });
    }
  }
  call(onChange, [...moves]);
}

/**
 * @param {Callbacks} callbacks
 * @param {Facts} facts
 */
export function reportFinish({ onGameOver, onSolve }, { events }) {
  for (const { kind, mark, player, moves } of events) {
    if (kind === "end") call(onGameOver, { result: mark ?? "draw", moves, winner: player });
    if (kind === "solve") call(onSolve, { moves });
  }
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
