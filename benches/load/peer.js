// A boardgame.io server with its in-memory store, and a game that does as little as a game can.

import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const game = {
  name: "noughts",
  disableUndo: true,
  setup: () => ({ moves: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @type {(context: {G: {moves: number[]}}, cell: number) => void} */
    play({ G }, cell) {
      G.moves.push(cell);
    },
  },
};

const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { port: 0, host: "127.0.0.1" },
});
if (!appServer.listening) await new Promise((resolve) => appServer.once("listening", resolve));
console.log(`The peer is at http://127.0.0.1:${appServer.address().port}`);
