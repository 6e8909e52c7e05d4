import { board, play, press, scores, status } from "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { render, screen, waitFor } from "@testing-library/react";
import { StrictMode, createElement as h, useState } from "react";

import { TicTacToe } from "../../target/web/package/index.js";

const soon = (check) => waitFor(check, { timeout: 30_000 });
const controls = () =>
  screen.getAllByRole("button").flatMap((it) => (it.name === "play" ? [] : it.textContent));

for (const [props, cause] of [
  [{ size: 99 }, /size prop.*from 3 to 26/],
  [{ size: 0 }, /size prop/],
  [{ size: NaN }, /size prop/],
  [{ size: Object.create(null) }, /size prop.*a string or a number/],
  [{ size: "3\nfile&k=9" }, /size prop/],
  [{ k: 4 }, /k prop.*must be 3/],
  [{ exact: "maybe" }, /exact prop/],
  [{ size: 3, renju: true }, /renju prop.*doesn't fit/],
  [{ computer: true }, /computer prop.*"x", "o" or "both"/],
  [{ computer: "z" }, /computer prop/],
  [{ level: 13 }, /level prop/],
  [{ opening: "swap2" }, /opening prop/],
  [{ names: "Ann" }, /names prop/],
  [{ names: { first: "Ann" } }, /names prop/],
  [{ difficulty: "hard", "data-source": "App.jsx" }, /difficulty prop.*no such prop/],
  [{ names: [h("b"), "Bob"] }, /names prop/],
  [{ position: [1, 1] }, /position prop.*taken/],
  [{ position: "XXX/OO./..." }, /position prop.*already over/],
  [{ position: "X.../..../..../...." }, /position prop.*4/],
  [{ puzzle: 99 }, /puzzle prop/],
  [{ moves: "1,2" }, /moves prop.*array/],
  [{ hide: ["board"] }, /hide prop.*heading, sound/],
  [{ onMove: "log" }, /onMove prop.*function/],
  [{ style: "color: red" }, /style prop/],
  [{ className: {} }, /className prop/],
]) {
  test(`a bad prop is named once, and the board works: ${JSON.stringify(props)}`, (t) => {
    const errors = t.mock.method(console, "error", () => {});
    render(h(TicTacToe, props)).rerender(h(TicTacToe, { ...props }));
    play(5);
    assert.equal(board(), "....X....");
    assert.equal(errors.mock.callCount(), 1);
    assert.match(errors.mock.calls[0].arguments[0], cause);
  });
}

test("a bad prop leaves the others in force, and an absent one is no fault", (t) => {
  const errors = t.mock.method(console, "error", () => {});
  render(h(TicTacToe, { size: 4, k: 9, computer: false, names: null, exact: false, position: [] }));
  assert.deepEqual([board().length, errors.mock.callCount()], [16, 1]);
});

for (const position of [[1, 3, 5], "X.O/.X./...", "a3 c3 b2"]) {
  test(`every game starts from the position ${position}`, () => {
    render(h(TicTacToe, { position }));
    press("Undo");
    assert.deepEqual([board(), status()], ["X.O.X....", "Next: O"]);
    play(2);
    press("Reset");
    play(2, 9);
    press("Play again");
    assert.deepEqual([board(), scores()], ["X.O.X....", "Player 2 0, Player 1 1"]);
  });
}

test("a position can be uneven, for games and for a puzzle", async () => {
  const heard = [];
  const { rerender } = render(h(TicTacToe, { position: "XX./.../..." }));
  play(3);
  assert.deepEqual([board(), status()], ["XXO......", "Next: X"]);
  press("Reset");
  assert.deepEqual([board(), status()], ["XX.......", "Next: O"]);
  const onSolve = ({ moves }) => heard.push(moves);
  rerender(h(TicTacToe, { position: "OO./.../...\nNext: O", puzzle: 1, onSolve }));
  play(3);
  await soon(() => assert.deepEqual(heard, [[3]]));
});

test("onChange hears of every change to the board", () => {
  const heard = [];
  render(h(TicTacToe, { onChange: (moves) => heard.push(moves) }));
  play(5, 5, 1);
  ["Undo", "Redo", "Reset"].forEach((name) => press(name));
  assert.deepEqual(heard, [[5], [5, 1], [5], [5, 1], []]);
});

function Controlled(props) {
  const [moves, onChange] = useState([]);
  return h(StrictMode, null, h(TicTacToe, { moves, onChange, ...props }));
}

test("controlled by an app that agrees, it plays as it does by itself", () => {
  const heard = [];
  const onMove = ({ cell }) => heard.push(cell);
  render(h(Controlled, { onMove, onGameOver: ({ result }) => heard.push(result) }));
  play(1, 4, 2, 5);
  press("Undo");
  press("Redo");
  play(3);
  press("Play again");
  assert.deepEqual([board(), scores()], [".........", "Player 2 0, Player 1 1"]);
  assert.deepEqual(heard, [1, 4, 2, 5, 3, "X"]);
});

test("controlled, other props may change with the moves", () => {
  function App() {
    const [moves, onChange] = useState([]);
    return h(TicTacToe, { moves, onChange, hide: moves.length ? [] : ["undo"] });
  }
  render(h(App));
  play(1, 4, 2, 5, 3);
  press("Play again");
  assert.equal(scores(), "Player 2 0, Player 1 1");
});

test("controlled, an app that refuses Undo doesn't stop the computer", async () => {
  const heard = [];
  render(
    h(TicTacToe, { moves: [1], computer: "o", level: "best", onChange: (it) => heard.push(it) }),
  );
  press("Undo");
  await soon(() => assert.deepEqual(heard, [[], [1, 5]]));
});

test("controlled, the computer's moves go through the app too", async () => {
  render(h(Controlled, { computer: "o", level: "best" }));
  play(1);
  await soon(() => assert.equal(board(), "X...O...."));
  press("Undo");
  assert.equal(board(), ".........");
});

test("controlled, it shows the app's moves and no others", (t) => {
  const errors = t.mock.method(console, "error", () => {});
  const heard = [];
  const onGameOver = ({ result }) => heard.push(result);
  const game = (...moves) => h(TicTacToe, { moves, onChange: (it) => heard.push(it), onGameOver });
  const { rerender } = render(game(1, 4, 2, 5));
  const shows = (...moves) => (rerender(game(...moves)), board());
  play(3);
  assert.deepEqual([board(), heard], ["XX.OO....", [[1, 4, 2, 5, 3]]]);
  assert.equal(shows(1, 4, 2, 5, 9, 6), "XX.OOO..X");
  assert.equal(shows(1, 4, 2, 5, 9, 6), "XX.OOO..X");
  assert.deepEqual([shows(7), scores()], ["......X..", "Player 1 0, Player 2 1"]);
  assert.equal(shows(7, 7), "......X..");
  assert.match(errors.mock.calls[0].arguments[0], /moves prop.*taken/);
  assert.deepEqual([shows(), heard.slice(1)], [".........", ["O"]]);
});

test("the computer proposes its move once, and the app may take its time", async () => {
  const heard = [];
  const game = (moves) => h(TicTacToe, { moves, computer: "x", onChange: (it) => heard.push(it) });
  const { rerender } = render(game([]));
  await soon(() => assert.equal(heard.length, 1));
  play(1);
  // Another computer starts later and moves twice, so the first has had time to think again.
  const witness = [];
  const other = render(h(TicTacToe, { computer: "both", onMove: (move) => witness.push(move) }));
  await soon(() => assert.ok(witness.length >= 2));
  other.unmount();
  assert.equal(board(), ".........");
  rerender(game(heard[0]));
  assert.deepEqual([board().indexOf("X") + 1, heard.length], [heard[0][0], 1]);
});

test("if the app drops the computer's first move, Reset asks for another", async () => {
  const heard = [];
  render(h(TicTacToe, { moves: [], computer: "x", onChange: (it) => heard.push(it) }));
  await soon(() => assert.equal(heard.length, 1));
  press("Reset");
  await soon(() => assert.equal(heard.length, 2));
});

test("names may go by capital marks, and the app's page keeps its one banner", () => {
  render(h(TicTacToe, { names: { X: "Ann", O: "Bob" } }));
  assert.deepEqual([scores(), screen.queryByRole("banner")], ["Ann 0, Bob 0", null]);
});

test("a bare puzzle can still be tried again", () => {
  render(h(TicTacToe, { position: "XX./OO./...", puzzle: 1, hide: true }));
  assert.deepEqual(controls(), ["Try again"]);
});

test("hidden parts are gone, and hiding them keeps the game", () => {
  const { rerender } = render(h(TicTacToe, { hide: ["hint", "redo", "heading"] }));
  play(1, 4, 2, 5, 3);
  assert.deepEqual(
    [controls(), screen.queryByRole("heading")],
    [["Play again", "Undo", "Reset"], null],
  );
  rerender(h(TicTacToe, { hide: true }));
  assert.deepEqual([controls(), board()], [[], "XXXOO...."]);
  for (const role of ["status", "list", "switch"]) assert.equal(screen.queryByRole(role), null);
  rerender(h(TicTacToe));
  assert.equal(status(), "Winner: X");
});

test("an app's own puzzle can be failed, tried again and solved", async () => {
  const heard = [];
  const hear = (it) => heard.push(it);
  render(h(TicTacToe, { position: "XX./OO./...", puzzle: 1, onSolve: hear, onGameOver: hear }));
  assert.deepEqual([controls(), screen.queryByRole("link")], [["Undo", "Hint", "Try again"], null]);
  play(9);
  await soon(() => assert.equal(board(), "XX.OOO..X"));
  press("Try again");
  play(3);
  await soon(() =>
    assert.deepEqual(
      heard.map(({ moves }) => moves.at(-1)),
      [3],
    ),
  );
});

test("without a position it finds a puzzle, and offers the next", async () => {
  render(h(TicTacToe, { puzzle: true }));
  await soon(() => screen.getByRole("button", { name: "Next puzzle" }));
  assert.match(document.body.textContent, /win in 2/i);
  assert.equal(document.querySelector("[inert]"), null);
});

test("the next puzzle is as long as the prop says", async () => {
  render(h(TicTacToe, { size: 9, puzzle: 3 }));
  await soon(() => screen.getByText(/^. to win in 3$/));
  const first = board();
  press("Next puzzle");
  await soon(() => assert.notEqual(board(), first));
  assert.ok(screen.getByText(/^. to win in 3$/));
});

test("a puzzle is solved after stepping back out of a wrong try", async () => {
  const solved = [];
  const onSolve = ({ moves }) => solved.push(moves);
  render(h(TicTacToe, { position: [9, 1, 3, 6], puzzle: 2, onSolve }));
  play(2);
  await soon(() => screen.getByText(/Not that one/));
  press("Step back");
  press("Step back");
  play(7);
  await soon(() => screen.getByText(/Good!/));
  play(8);
  assert.deepEqual(solved, [[9, 1, 3, 6, 7, 5, 8]]);
});

test("an app's puzzle that has no answer says so", () => {
  render(h(TicTacToe, { position: [5, 1], puzzle: 2 }));
  assert.ok(screen.getByText(/This puzzle has no answer/));
});

test("controlled by an app that answers late, a move is asked for once and stands", () => {
  const heard = [];
  const game = (moves) => h(TicTacToe, { moves, onMove: ({ cell }) => heard.push(cell) });
  const { rerender } = render(game([]));
  play(5, 5, 1);
  rerender(game([5]));
  assert.deepEqual([heard, board()], [[5], "....X...."]);
  play(9);
  assert.deepEqual(heard, [5, 9]);
});

test("controlled by an app that never answers, the next move is asked for in the end", async () => {
  const heard = [];
  render(h(TicTacToe, { moves: [], onChange: (moves) => heard.push(moves) }));
  play(5, 1);
  await soon(() => assert.deepEqual(heard, [[5], [1]]));
});

test("a prop that starts a new game calls onChange, and leaves the focus where it was", () => {
  const heard = [];
  const game = (props) => h(TicTacToe, { onChange: (moves) => heard.push(moves), ...props });
  const { rerender } = render(game({ level: "easy" }));
  play(5);
  screen.getByRole("button", { name: "Cell 3" }).focus();
  for (const props of [{ level: "hard" }, { level: "best" }, { position: [1, 9] }]) {
    rerender(game(props));
    assert.equal(document.activeElement, screen.getByRole("button", { name: "Cell 3" }));
  }
  assert.deepEqual(heard, [[5], [], [1, 9]]);
});
