import { setTimeout as sleep } from "node:timers/promises";

import { Client, health, play, seatBoth, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

/** Six seconds each, and an outage that would use them all. */
const [CLOCK, OUTAGE_MS] = [{ clock: "0.1" }, 7000];

test("a clock starts once both have moved and both are there", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server], { clock: "5" });
  await play({ x, o }, [5]);
  expect(o.state.clock.running).toBe(null);
  x.socket.close();
  await o.sees(({ players }) => !players.X.connected);
  o.send({ type: "move", cell: 1, turn: 1 });
  expect((await o.sees(({ turn }) => turn === 2)).clock.running).toBe(null);
  await Client.join(server, id, { secret: x.secret });
  expect((await o.sees(({ players }) => players.X.connected)).clock.running).toBe("X");
});

test("a player's own lost connection costs time", async ({ node }) => {
  const table = await seatBoth([await node()], { clock: "0.03" });
  await play(table, [5, 1]);
  table.x.socket.terminate();
  expect(await table.o.sees(({ result }) => result)).toMatchObject({ result: "O", ending: "time" });
});

for (const signal of ["SIGKILL", "SIGTERM"]) {
  test(`the time that a server is down after ${signal} is given back`, async ({ node }) => {
    const first = await node();
    const { id, x, o } = await seatBoth([first], CLOCK);
    await play({ x, o }, [5, 1]);
    await first.stop(signal);
    await sleep(OUTAGE_MS);
    const second = await node();
    const back = await Client.join(second, id, { secret: x.secret });
    back.send({ type: "move", cell: 9, turn: 2 });
    expect(await back.sees(({ turn }) => turn === 3)).toMatchObject({ result: null });
  });
}

test("the time that the database is down is given back", async ({ node, outage }) => {
  const server = await node();
  const table = await seatBoth([server], CLOCK);
  await play(table, [5, 1]);
  await outage(server, () => sleep(OUTAGE_MS));
  await expect.poll(() => health(server), { intervals: [100] }).toBe(200);
  await play(table, [9], 2);
  expect(table.o.state.result).toBe(null);
});

test("a flag falls though the node that saw the last move is gone", async ({ node, database }) => {
  const first = await node();
  const table = await seatBoth([first], { clock: "0.03" });
  await play(table, [5, 1]);
  await first.stop("SIGKILL");
  const second = await node();
  await expect.poll(() => database.sql("SELECT count(deadline) FROM rooms").trim()).toBe("0");
  expect(await stateOf(second, table.id)).toMatchObject({ result: "O", ending: "time" });
});

test("a takeback returns its increment", async ({ node }) => {
  const table = await seatBoth([await node()], { clock: "5+120" });
  const { x, o } = table;
  await play(table, [5, 1, 9]);
  expect(o.state.clock.left.X).toBeGreaterThan(300_000);
  x.send({ type: "offer", offer: "takeback" });
  await o.sees(({ offers }) => offers.takeback);
  o.send({ type: "accept", offer: "takeback" });
  expect((await x.sees(({ turn }) => turn === 4)).clock.left.X).toBeLessThanOrEqual(300_000);
});

test("after a crash, a clock waits for its player to reconnect", async ({ node }) => {
  const first = await node();
  const { id, x, o } = await seatBoth([first], { clock: "5" });
  await play({ x, o }, [5, 1]);
  await first.stop("SIGKILL");
  const second = await node();
  /** How much the server's time moves on, and how much of that X's clock loses. */
  const watch = async () => {
    const before = (await stateOf(second, id)).clock;
    await sleep(20);
    const after = (await stateOf(second, id)).clock;
    return { passed: after.at - before.at, lost: before.left.X - after.left.X };
  };
  expect((await watch()).lost).toBe(0);
  await Client.join(second, id, { secret: x.secret });
  const { passed, lost } = await watch();
  expect([lost, lost > 0]).toEqual([passed, true]);
});
