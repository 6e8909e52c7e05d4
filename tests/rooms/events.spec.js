import { Client, createRoom, play, stateOf } from "../support/client.js";
import { Event } from "../support/event.js";
import { expect, test } from "./fixtures.js";

const FOUR = ["Ann", "Bob", "Cy", "Di"];
const DAY = 24 * 3600 * 1000;
const points = ({ players }) => players.map((player) => player.points);
const lookUp = (server, code) => fetch(`${server.url}api/codes/${code}`);

test("a program runs a Swiss from its code to its files", async ({ node }) => {
  const server = await node();
  const event = await Event.create(server, { name: "Year 5 ]" }, ["Ann", "Bob", "Ann"]);
  expect(await (await lookUp(server, event.code.toLowerCase())).json()).toEqual({
    id: event.id,
    url: event.url,
    kind: "event",
  });
  const { code } = await stateOf(server, await createRoom(server));
  expect((await (await lookUp(server, code)).json()).kind).toBe("room");

  const started = await event.post("start");
  expect(started).toMatchObject({
    code: 200,
    format: "swiss",
    stage: "running",
    round: 1,
    rounds: 2,
  });
  const bye = started.pairings.find(({ room }) => !room);
  expect(bye).toEqual({ round: 1, room: null, x: bye.x, o: null, result: "X" });
  expect(await event.post("next")).toMatchObject({
    code: 409,
    type: "refused",
    reason: "game_running",
  });
  await event.play((await event.running())[0]);
  expect(await event.post("next")).toMatchObject({ code: 200, round: 2 });
  await event.play((await event.running())[0]);

  const state = await event.state();
  expect([state.stage, points(state)]).toEqual(["finished", [2, 1, 1]]);
  expect(state.players.map(({ name }) => name).toSorted()).toEqual(["Ann", "Ann (2)", "Bob"]);
  for (const secret of [event.secret, ...Object.values(event.secrets)]) {
    expect(JSON.stringify(state)).not.toContain(secret);
  }
  expect((await lookUp(server, event.code)).status).toBe(404);
  const download = async (kind) => (await fetch(`${event.url}?download=${kind}`)).text();
  expect(await download("csv")).toMatch(/^Place,Name,Points,Tiebreak.*\r\n1,[^,]+,2,/);
  expect((await download("sgf")).match(/PB\[.+?RE\[B\+\]EV\[Year 5 \\\]\]RO\[\d\]/g)).toHaveLength(
    2,
  );
});

test("only the organiser's secret runs an event, and only a player's takes their seat", async ({
  node,
}) => {
  const server = await node();
  const [event, other] = [await Event.create(server, {}, FOUR), await Event.create(server)];
  for (const path of ["start", "next", "finish", "results", "players/2/pause"]) {
    for (const secret of ["", event.secrets[1], other.secret]) {
      expect(await event.post(path, {}, secret)).toMatchObject({ code: 403, type: "refused" });
    }
  }
  const [{ room, x }] = (await event.post("start")).pairings;
  for (const body of [
    "do=stop&game=0",
    "do=link&secret=x",
    "do=pass&player=1",
    "do=remove&player=1",
  ]) {
    const headers = { authorization: `Bearer ${event.secrets[2]}` };
    expect((await fetch(event.url, { method: "POST", body, headers })).status).toBe(403);
  }
  const stranger = await Client.connect(server, room);
  expect(await stranger.refusal({ type: "join" })).toBe("room_full");
  expect(await stranger.refusal({ type: "join", secret: event.secret, sit: true })).toBe(
    "room_full",
  );
  expect(await stranger.refusal({ type: "join", secret: event.secrets[4] })).toBe("unknown_secret");
  expect((await Client.join(server, room, { secret: event.secrets[x] })).mark).toBe("X");
});

test("a bad request names its cause", async ({ node }) => {
  const server = await node();
  for (const [body, cause] of [
    [{ format: "knockout" }, "round_robin, arena or puzzles"],
    [{ rounds: 0 }, "from 1 to 50"],
    [{ games: 3 }, "1 game or 2"],
    [{ minutes: -1 }, "at most 240"],
    [{ name: "n".repeat(81) }, "80 characters"],
    [{ size: 99 }, "26"],
    [{ rounds: "many" }, "invalid type"],
  ]) {
    expect((await Event.create(server, body)).message).toContain(cause);
  }
  const event = await Event.create(server, {}, ["Ann"]);
  expect(await event.join(" ")).toMatchObject({ code: 400, reason: "bad_name" });
  expect(await event.post("start")).toMatchObject({ code: 409, reason: "too_few_players" });
  const decision = { room: await createRoom(server), result: "X" };
  expect(await event.post("results", decision)).toMatchObject({ code: 404, reason: "no_game" });
  expect((await fetch(`${server.url}api/events/${"0".repeat(26)}`)).status).toBe(404);
});

test("the organiser ends and corrects games, and their players see it", async ({ node }) => {
  const event = await Event.create(await node(), { rounds: 3 }, FOUR);
  const [first, second] = (await event.post("start")).pairings;
  const table = await event.seat(first);
  await play(table, [5, 1]);
  for (const [result, expected] of [
    ["O", [1, 0, 0, 0]],
    ["draw", [0.5, 0.5, 0, 0]],
  ]) {
    expect(points(await event.post("results", { room: first.room, result }))).toEqual(expected);
    await table.x.sees((state) => state.result === result && state.ending === "organiser");
  }
  expect(await table.x.refusal({ type: "move", cell: 9, turn: 2 })).toBe("game_over");
  expect(await table.x.refusal({ type: "offer", offer: "rematch" })).toBe("in_event");
  expect((await event.post("finish")).pairings[1].result).toBe("void");
  expect(await stateOf(event.server, second.room)).toMatchObject({ next: null, result: null });
});

test("a result counts once when the server is killed before it reaches the standings", async ({
  node,
  database,
}) => {
  let server = await node();
  const event = await Event.create(server, { rounds: 2, games: 2 }, FOUR);
  const [pairing] = (await event.post("start")).pairings;
  const counted = () =>
    database.sql(`SELECT count(*) FROM event_parts WHERE state LIKE '%"result":"X"%'`).trim();
  // Nobody asks the next server about the event, so it plays the game and counts nothing.
  await server.stop("SIGKILL");
  server = await node();
  await event.on(server).play(pairing);
  await server.stop("SIGKILL");
  expect(counted()).toBe("0");
  for (let restart = 0; restart < 2; restart++) {
    server = await node();
    const states = await Promise.all([1, 2, 3].map(() => event.on(server).state()));
    for (const state of states)
      expect([points(state), state.pairings.length]).toEqual([[1, 0, 0, 0], 3]);
    await server.stop("SIGKILL");
  }
  expect([counted(), database.sql("SELECT count(*) FROM rooms").trim()]).toEqual(["1", "3"]);
});

test("of many next requests at once, on every node, one makes a round", async ({
  node,
  engine,
  database,
}) => {
  const nodes = engine === "postgres" ? [await node(), await node()] : [await node()];
  const event = await Event.create(nodes[0], { rounds: 5 });
  const anywhere = (index) => event.on(nodes[index % nodes.length]);
  await Promise.all([..."abcdef"].map((name, index) => anywhere(index).join(name)));
  for (let round = 1; round <= 5; round++) {
    const replies = await Promise.all(
      [0, 1, 2, 3].map((index) => anywhere(index).post(round > 1 ? "next" : "start")),
    );
    expect(replies.map(({ code }) => code).toSorted()).toEqual([200, 409, 409, 409]);
    const games = await anywhere(round).running();
    expect(games.flatMap(({ x, o }) => [x, o]).toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
    await Promise.all(games.map((game, index) => anywhere(index).play(game)));
  }
  const state = await event.state();
  expect([state.stage, points(state).reduce((a, b) => a + b)]).toEqual(["finished", 15]);
  expect(database.sql("SELECT count(*) FROM rooms").trim()).toBe("15");
});

test("a player who never comes forfeits, and rounds and arenas go on by themselves", async ({
  node,
}) => {
  const server = await node();
  const swiss = await Event.create(server, { wait: 3, automatic: true }, ["Ann", "Bob", "Cy"]);
  const [{ room, x, o }] = (await swiss.post("start")).pairings;
  const present = await Client.join(server, room, { secret: swiss.secrets[o] });
  await present.sees(({ result, ending }) => result === "O" && ending === "no_show");

  const arena = await Event.create(server, { format: "arena" }, ["Ann", "Bob", "Cy"]);
  const [first] = (await arena.post("start")).pairings;
  await arena.play(first);
  await expect.poll(() => arena.running()).toHaveLength(1);
  const [second] = await arena.running();
  expect([second.x, second.o]).toContain(6 - first.x - first.o);

  await expect.poll(async () => (await swiss.state()).round).toBe(2);
  expect((await swiss.state()).players.find(({ id }) => id === x).status).toBe("absent");
  expect((await swiss.post(`players/${x}/resume`, {}, swiss.secrets[x])).status).toBe("active");
});

test("each round of an event with balanced openings starts from one", async ({ node }) => {
  const event = await Event.create(
    await node("--think", "100"),
    { size: 9, opening: "balanced", games: 2 },
    FOUR,
  );
  const { pairings } = await event.post("start");
  await event.post("results", { room: pairings[0].room, result: "X" });
  const rooms = await Promise.all(
    (await event.state()).pairings.map(({ room }) => stateOf(event.server, room)),
  );
  expect(rooms[0].given).toBeGreaterThan(0);
  expect(rooms.map(({ moves }) => moves)).toEqual(Array(3).fill(rooms[0].moves));
});

test("an event keeps its games for 30 days, however soon rooms expire", async ({
  node,
  database,
}) => {
  let server = await node();
  const event = await Event.create(server, {}, FOUR);
  await event.post("start");
  await createRoom(server);
  for (const [days, rooms, parts] of [
    [29, "2", "7"],
    [31, "0", "0"],
  ]) {
    await server.stop();
    for (const table of ["rooms", "event_codes"])
      database.sql(`UPDATE ${table} SET touched = ${Date.now() - days * DAY}`);
    database.sql("UPDATE rooms SET deadline = NULL");
    server = await node("--keep-days", "1");
    await expect.poll(() => database.sql("SELECT count(*) FROM rooms").trim()).toBe(rooms);
    expect(database.sql("SELECT count(*) FROM event_parts").trim()).toBe(parts);
  }
});

test("a pupil's moves are judged by the server, and outlast a restart", async ({ node }) => {
  let server = await node();
  const set = "(;SZ[3]AB[aa][ba]AW[ab][bb])(;SZ[3];B[aa];W[bb];B[ba])";
  const event = await Event.create(server, { format: "puzzles", set }, ["Ann"]);
  const work = (body, secret = event.secrets[1]) =>
    fetch(`${server.url}events/${event.id}/work`, {
      method: "POST",
      headers: { authorization: `Bearer ${secret}` },
      body,
    });
  expect((await work("play=3")).status).toBe(409);
  await event.post("start");
  expect((await work("play=3", event.secret)).status).toBe(404);
  const page = await (await work("play=9")).text();
  expect(page).toContain("Not that one");
  expect(page).not.toContain("data-state");

  await server.stop();
  server = await node();
  for (const form of [
    "do=stored&stored=%3Flearn",
    "do=take-up",
    "do=retry",
    "play=3",
    "task=1",
    "play=3",
  ]) {
    await work(form);
  }
  const { grid, hardest, players } = await event.on(server).state();
  expect(grid).toEqual([{ id: 1, puzzles: ["later", "first_try"] }]);
  expect([hardest.puzzle, players[0].points]).toEqual([1, 1.5]);
});
