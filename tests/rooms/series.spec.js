import { play, rematch, seatBoth } from "../support/client.js";
import { expect, test } from "./fixtures.js";

test("a room keeps every finished game, however it ended, across a restart", async ({ node }) => {
  const first = await node();
  const table = await seatBoth([first], { clock: "0.05" });
  const { id, x, o } = table;
  const finish = async () => {
    for (const player of [x, o]) await player.sees(({ result }) => result);
    await rematch(table);
  };
  await play(table, [1, 4, 2, 5, 3]);
  await finish();
  await play(table, [5], x.state.turn);
  x.send({ type: "resign" });
  await finish();
  await play(table, [9, 1], x.state.turn);
  await finish();
  await play(table, [7], x.state.turn);
  await first.stop("SIGKILL");

  const { url } = await node();
  expect((await (await fetch(`${url}api/rooms/${id}/games`)).json()).games).toMatchObject([
    { moves: [1, 4, 2, 5, 3], result: "X", ending: null, players: { X: { name: "Ann" } } },
    { moves: [5], result: "X", ending: "resignation", players: { X: { name: "Bob" } } },
    { moves: [9, 1], result: "O", ending: "time" },
  ]);
  const download = (number) => fetch(`${url}rooms/${id}?download=${number}`);
  expect(await (await download(2)).text()).toContain("RE[B+R]");
  expect(await (await download(3)).text()).toContain("RE[W+T]");
  expect((await download(4)).status).toBe(404);
  expect((await fetch(`${url}rooms/${id}?review=2`)).url).toMatch(/ended=o-resigned.*review=1/);
});
