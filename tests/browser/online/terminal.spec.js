import { once } from "node:events";
import http from "node:http";

import { Client, createRoom, stateOf } from "../../support/client.js";
import { relay } from "../../support/relay.js";
import { terminal } from "../../support/terminal.js";
import { alternate, expect, join, test } from "./visitors.js";

const HOST = ["host", "--listen", "127.0.0.1:0"];
const LINK = /http:\S+rooms\/\w+/;

test("a terminal hosts and a browser joins", async ({ visit }) => {
  const ann = terminal(HOST);
  ann.child.stdin.end("Ann\n1\n2\n3\n");
  await ann.says("this computer only");
  const bob = await join(await visit(await ann.finds(LINK)), "Bob");
  await alternate([bob, bob], [4]);
  await bob.shows("XX.O.....");
  await bob.play(5);
  await expect(bob.status).toHaveText("Winner: X");
  expect(await ann.child.exited).toBe(0);
  await ann.says("O (Bob) played 4.");
  await ann.says("\nWinner: X (Ann)");
});

test("a guest is told that the host has gone, and plays on when they resume", async ({ visit }) => {
  let ann = terminal([...HOST, "--name", "Ann", "--moves", "5 1"]);
  const bob = await join(await visit(await ann.finds(LINK)), "Bob");
  for (const [signal, told, cell] of [
    ["SIGTERM", "The host has left.", 9],
    ["SIGKILL", "they may have left", 8],
  ]) {
    ann.child.kill(signal);
    await expect(bob.notice).toContainText(told);
    ann = terminal(["join"], ann.data);
    ann.type(cell);
    await expect(bob.cell(cell)).toHaveText("X");
    await alternate([bob], [cell - 6]);
    await ann.says(`O (Bob) played ${cell - 6}.`);
  }
  await ann.quit();
});

test("a terminal joins by a code, and by a link that redirects", async ({ server }) => {
  const moved = http.createServer((request, response) => {
    const path = request.url === "/short" ? `rooms/${id}` : request.url.slice(1);
    response.writeHead(301, { location: server.url + path }).end();
  });
  await once(moved.listen(0, "127.0.0.1").unref(), "listening");
  const old = `127.0.0.1:${moved.address().port}`;
  const ann = terminal(["host", "--server", old, "--name", "Ann"]);
  const [id, code] = [await ann.finds(/rooms\/(\w+)/), await ann.finds(/the code (\w+)/)];
  const bob = terminal(["join", ...code.toLowerCase(), "--server", old, "--name", "Bob"]);
  await bob.says("You are O");
  for (const link of [`${old}/rooms/${id}/`, `${old}/short`]) {
    const watcher = terminal(["join", link]);
    await watcher.says("You are watching");
    await watcher.quit();
  }
  const late = terminal(["join", old, code]);
  await late.says("a code lapses once both seats are taken");
  expect(await Promise.all([late.child.exited, ann.quit(), bob.quit()])).toEqual([1, 0, 0]);
});

test("a terminal's name and seat go with it", async ({ server }) => {
  const ann = terminal(["host", "--server", server.url, "--name", "Ann"]);
  ann.type("name Annie B", "seat");
  const laptop = terminal(["join", await ann.finds(/http:\S+#seat=\w+/)]);
  await laptop.says("Next: X (Annie B)");
  await Promise.all([ann.quit(), laptop.quit()]);
  const again = terminal(["join"], laptop.data);
  await again.says("You are X");
  const next = terminal(["host", "--server", server.url], ann.data);
  await next.says("or just Enter for Annie B");
  next.type("");
  await Promise.all([again.quit(), next.quit()]);
});

test("two scripts play a swap2", async ({ server }) => {
  const flags = ["--size", "15", "--opening", "swap2", "--name", "Ann"];
  const ann = terminal(["host", "--server", server.url, ...flags]);
  const bob = terminal(["join", await ann.finds(LINK), "--name", "Bob"]);
  ann.type("h8", "i8", "h9", "take o", "a2");
  bob.type("add two", "a1", "o15");
  await bob.says("You are X now.");
  await bob.says("O (Ann) played a2.");
  await Promise.all([ann.quit(), bob.quit()]);
});

test("a terminal notices a dead line, and sends or refuses what was typed meanwhile", async ({
  server,
}) => {
  const [line, id] = [await relay(server.url), await createRoom(server)];
  const bob = await Client.join(server, id, { name: "Bob" });
  const ann = terminal(["join", `${line.url}rooms/${id}`, "--name", "Ann"]);
  await ann.says("You are O");
  line.silence();
  await ann.says("Reconnecting");
  line.cut();
  ann.type("draw", "resign");
  await ann.says("Your resignation will be sent when the connection is back.");
  bob.send({ type: "move", cell: 5, turn: 0 });
  await bob.sees(({ turn }) => turn === 1);
  line.mend();
  await ann.says("Your request for a draw was not sent, because the game has moved on.");
  await ann.says("O (Ann) resigned.");
  expect(await stateOf(server, id)).toMatchObject({ result: "X", ending: "resignation" });
  await ann.quit();
});
