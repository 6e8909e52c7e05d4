import { Client, createRoom } from "../support/client.js";
import { expect, test } from "./fixtures.js";
import { Event } from "../support/event.js";
import { terminal } from "../support/terminal.js";

test("a bot takes a seat, is marked as one, plays again, and leaves when its opponent does", async ({
  node,
}) => {
  const server = await node();
  const id = await createRoom(server);
  const ann = await Client.join(server, id, { name: "Ann" });
  const bot = terminal([
    "join",
    `${server.url}rooms/${id}`,
    "--bot",
    "bot:node docs/examples/my_bot.mjs",
  ]);
  await ann.sees(({ players }) => players.O?.name === "my_bot.mjs (bot)");
  ann.send({ type: "move", cell: 1, turn: ann.state.turn });
  await ann.sees(({ moves }) => moves.join() === "1,5");
  ann.send({ type: "offer", offer: "takeback" });
  await ann.sees(({ declines }) => declines === 1);
  ann.send({ type: "resign" });
  ann.send({ type: "offer", offer: "rematch" });
  await ann.sees(({ moves }) => moves.join() === "5");
  ann.send({ type: "resign" });
  ann.send({ type: "offer", offer: "rematch" });
  await ann.sees(({ moves }) => moves.join() === "");
  ann.send({ type: "move", cell: 9, turn: ann.state.turn });
  await ann.sees(({ moves }) => moves.join() === "9,5");
  ann.send({ type: "resign" });
  await ann.sees(({ result }) => result === "O");
  ann.socket.close();
  expect(await bot.child.exited).toBe(0);
});

test("a class's programs play a tournament, in which one that crashes resigns", async ({
  node,
}) => {
  const server = await node();
  const event = await Event.create(server, { format: "round_robin", games: 2 });
  const players = [["level:best"], ["bot:node -e 0", "--name", "Sam"]];
  const bots = players.map((player) => terminal(["join", event.url, "--bot", ...player]));
  await expect.poll(async () => (await event.state()).players.length).toBe(2);
  await event.post("start");
  expect(await Promise.all(bots.map((bot) => bot.child.exited))).toEqual([0, 0]);
  const { players: table } = await event.state();
  expect(table.map(({ name, points }) => [name, points])).toEqual([
    ["Noughts best (bot)", 2],
    ["Sam (bot)", 0],
  ]);
});
