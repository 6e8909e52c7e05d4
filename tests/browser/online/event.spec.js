import { readFileSync } from "node:fs";

import { Event } from "../../support/event.js";
import { Game } from "../../support/game.js";
import { expect, test as base } from "../../support/index.js";
import { serve } from "../../support/server.js";
import { terminal } from "../../support/terminal.js";

const test = base.extend({
  /** Opens `url` on a device of its own. Any script error fails the test. */
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url, viewport = { width: 360, height: 640 }) => {
      const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => dialog.accept());
      await page.goto(url);
      return new Game(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

const PROJECTOR = { width: 1280, height: 720 };
const rows = (game) => game.page.locator("#standings tr");

async function typeCode(game, code) {
  await game.page.getByLabel("The code").fill(code);
  await game.page.keyboard.press("Enter");
}

async function join(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  await game.page.keyboard.press("Enter");
  await expect(game.page.locator("#own")).toContainText(/You are|you are in place/);
  return game;
}

/** Has X win the game in `room`, which both pages must come to by themselves. */
async function playOut(room, players, cells = [1, 4, 2, 5, 3]) {
  for (const { page } of players) await page.waitForURL(`**/rooms/${room}`);
  for (const [index, cell] of cells.entries()) {
    await expect(players[index % 2].cell(cell)).toContainClass("free");
    await players[index % 2].cell(cell).press("Enter");
  }
}

test("a nine-player Swiss runs from the first tap to the podium", async ({ device, server }) => {
  test.setTimeout(400_000);
  const teacher = await device(server.url);
  await teacher.ready();
  await teacher.button("New game").click();
  await teacher.choice("Online").click();
  await teacher.button("Start an event for a class or club").click();
  const code = await teacher.page.locator("#invitation .code").textContent();
  await teacher.page.setViewportSize(PROJECTOR);
  await expect(teacher.page).not.toHaveURL(/organiser/);
  const event = Object.assign(new Event(), { server, id: teacher.page.url().split("/").pop() });

  await teacher.button("Settings").click();
  await expect(teacher.choice("Two")).toBeChecked();
  await teacher.page.getByLabel("Name of the event").fill("Year <5>");
  await teacher.choice("One").check();
  await teacher.page.getByLabel("Rounds start by themselves").uncheck();
  await teacher.button("Save").click();
  await expect(teacher.page.getByRole("heading", { level: 1 })).toHaveText("Year <5>");

  const pupils = [undefined];
  for (const name of ["Gus", "Ann", "Sam", "sam", "Cy", "Di", "Ed", "Flo", "Hal"]) {
    const pupil = await device(`${server.url}join`);
    await typeCode(pupil, code.toLowerCase());
    pupils.push(await join(pupil, name));
  }
  await expect(pupils[4].page.locator("#own")).toContainText("You are sam (2).");
  await expect(teacher.status).toHaveText("9 players have joined");
  expect([...(await teacher.violations()), ...(await pupils[2].violations())]).toEqual([]);
  // Gus never shows up.
  await pupils[1].page.close();

  for (let round = 1; round <= 4; round++) {
    await teacher.page.locator("#own .primary").click();
    await expect(teacher.status).toHaveText(`Round ${round} of 4`);
    for (const { room, x, o } of await event.running()) {
      if (x === 1 || o === 1) {
        await pupils[x + o - 1].page.waitForURL(`**/rooms/${room}`);
        const board = teacher.page.locator("#boards li", { hasText: "Waiting for Gus" });
        await expect(board.getByRole("timer")).toHaveText(/^[012]:\d\d$/);
        await board.getByRole("button").click();
        await teacher.button("Stop waiting for Gus").click();
        await expect(pupils[x + o - 1].status).toContainText(
          "Gus didn't move in time, so you won.",
        );
      } else if (round === 2 && (x === 5 || o === 5)) {
        // Cy's device dies in the middle of a game.
        await playOut(room, [pupils[x], pupils[o]], [1, 4]);
        await expect(teacher.page.locator(`[href$="${room}"] g path`)).toHaveCount(2);
        await pupils[5].page.close();
        await teacher.button("Manage Cy").click();
        await teacher.button("Move to another device").click();
        const pass = await teacher.page.locator("#detail .code").textContent();
        await teacher.close();
        await typeCode((pupils[5] = await device(`${server.url}join`)), pass);
        await playOut(room, [pupils[x], pupils[o]], [2, 5, 3]);
      } else {
        await playOut(room, [pupils[x], pupils[o]]);
      }
    }
    if (round === 1) expect(await teacher.violations()).toEqual([]);
  }

  const { players, pairings } = await event.state();
  await expect(
    teacher.page.getByRole("list", { name: "Podium" }).getByRole("listitem").first(),
  ).toContainText(players[0].name);
  await expect(rows(teacher).locator("bdi")).toHaveText(players.map(({ name }) => name));
  expect(players.find(({ id }) => id === 1)).toMatchObject({ points: 0, status: "absent" });
  expect(pairings.filter(({ x, o }) => x === 5 || o === 5)).toHaveLength(4);
  for (const pupil of pupils.slice(2))
    await expect(pupil.status).toContainText("The event has finished.");
  expect(await teacher.violations()).toEqual([]);
  const download = teacher.page.waitForEvent("download");
  await teacher.page.locator("#own").getByRole("link", { name: "Games (SGF)" }).click();
  expect((await download).suggestedFilename()).toMatch(/^Year-5-games-[\d-]+\.sgf$/);
  expect(readFileSync(await (await download).path(), "utf8").match(/EV\[Year <5>\]/g)).toHaveLength(
    16,
  );
});

test("the organiser's link opens on a second device, where they manage players and results", async ({
  device,
  server,
}) => {
  const event = await Event.create(server, { name: "Club", rounds: 2 }, [
    "Ann",
    "Rude",
    "Cy",
    "Di",
  ]);
  const first = await device(`${event.url}#organiser=${event.secret}`);
  await first.button("Manage").click();
  await first.button("Your own link").click();
  const teacher = await device(
    await first.page.getByLabel("Your own link").inputValue(),
    PROJECTOR,
  );
  await first.close();
  await expect(first.page.getByLabel("Your own link")).toHaveCount(0);

  await teacher.button("Manage Rude").click();
  await teacher.page.getByLabel("Name", { exact: true }).fill("Bob");
  await teacher.button("Rename").click();
  await teacher.button("Manage").click();
  await teacher.button("New players can join").click();
  await expect(teacher.button("New players can join")).toHaveAttribute("aria-pressed", "false");
  await teacher.close();
  await expect((await device(event.url)).status).toContainText("closed this event");

  await teacher.button("Start").click();
  await teacher.button("Decide Ann against Bob").click();
  await teacher.button("Ann wins").click();
  await expect(rows(first).first()).toContainText("Ann");
  await teacher.button("Manage Ann").click();
  await teacher.button("Bob wins").click();
  await expect(rows(first).first()).toContainText("Bob");
  await teacher.button("Manage Cy").click();
  await teacher.button("Remove").click();
  await expect(rows(first).locator("bdi")).toHaveText(["Bob", "Di", "Ann"]);

  await teacher.page.goto(server.url);
  await teacher.page.getByRole("link", { name: "Your event: Club" }).click();
  await teacher.button("Manage").click();
  await teacher.button("Finish now").click();
  await expect(first.status).toHaveText("Finished");
});

test("a player who is watching, reviewing or cut off is still taken to their next game", async ({
  device,
}) => {
  let server = await serve();
  const event = await Event.create(server, { rounds: 3 });
  const [ann, bob] = [
    await join(await device(event.url), "Ann"),
    await join(await device(event.url), "Bob"),
  ];
  for (const name of ["Cy", "Di"]) await event.join(name);
  const [own, other] = (await event.post("start")).pairings;
  await ann.page.waitForURL("**/rooms/*");
  await expect(ann.button("Resign")).toBeVisible();
  await expect(ann.page.getByRole("button", { name: /Takeback|Call off|Hint/ })).toHaveCount(0);
  await playOut(own.room, [ann, bob]);
  await expect(ann.status).toContainText("You won against Bob. Your next game comes when");

  await ann.page.getByRole("link", { name: "Review your last game" }).click();
  await expect(ann.page.getByRole("link", { name: "Back to the table" })).toBeVisible();
  await bob.button("Take a break").click();
  await expect(bob.status).toContainText("You are on a break");
  await bob.page.reload();
  await bob.button("I'm back").click();
  await bob.page.getByRole("link", { name: "Cy against Di" }).click();
  await expect(bob.page.locator(".role")).toHaveText("You are watching");

  await server.stop("SIGKILL");
  event.server = server = await server.restart();
  await event.play(other);
  for (const { room, x, o } of (await event.post("next")).pairings.slice(2)) {
    for (const player of [x, o].flatMap((id) => [ann, bob][id - 1] ?? [])) {
      await player.page.waitForURL(`**/rooms/${room}`);
      await expect(player.page.locator(".role")).toContainText(/You are [XO]/);
    }
  }
  await server.stop();
});

test("a pair's games are numbered, and Back to a mistyped code leads to the game again", async ({
  device,
  server,
}) => {
  const event = await Event.create(server, { games: 2 });
  const ann = await device(`${server.url}join`);
  for (const code of ["ZZZZZZ", event.code]) {
    await ann.page.locator("[name=code]").fill(code);
    await ann.page.keyboard.press("Enter");
    await ann.page.waitForURL(code === event.code ? "**/events/*" : "**/join");
    if (code !== event.code) await expect(ann.status).toContainText("Nothing has that code");
  }
  await join(ann, "Ann");
  const bob = await join(await device(event.url), "Bob");
  const [{ room }] = (await event.post("start")).pairings;
  await expect(ann.page.locator(".notice")).toContainText("Game 1 of 2.");
  await ann.page.goto(`${server.url}join`);
  await ann.page.waitForURL(`**/rooms/${room}`);
  await playOut(room, [ann, bob]);
  await expect(ann.page.locator(".notice")).toContainText("Game 2 of 2, with marks swapped.");
});

test("a move sends the projector that move, and any board opens large", async ({
  device,
  server,
}) => {
  const names = Array.from({ length: 28 }, (_, index) => `Pupil ${index}`);
  const event = await Event.create(server, { size: 15 }, names);
  const [pairing] = (await event.post("start")).pairings;
  const [projector, { x, o }] = [await device("about:blank", PROJECTOR), await event.seat(pairing)];
  const frames = [];
  projector.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );
  await projector.page.goto(`${event.url}#watch`);
  const board = projector.page.locator(`[href$="${pairing.room}"]`);
  for (const [turn, cell] of [113, 114, 98].entries()) {
    frames.length = 0;
    (turn % 2 ? o : x).send({ type: "move", cell, turn });
    await expect(board.locator("g path")).toHaveCount(turn + 1);
  }
  expect(frames.join("")).toContain("[[0,2,[98]]]");
  expect(frames.join("").length).toBeLessThan(100);
  for (const part of [projector.page.locator("#boards li").last(), rows(projector).last()]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await board.click();
  await expect(projector.cell(98)).toHaveText("X");
  await projector.page.getByRole("link", { name: "Back to the table" }).click();
  await expect(board.locator("g path")).toHaveCount(3);
});

test("terminals join by the code, and are taken from game to game", async ({ server }) => {
  const event = await Event.create(server, { name: "Club", rounds: 2 });
  const ann = terminal(["join", event.code, "--server", server.url]);
  ann.type("Ann", "pause");
  await ann.says("Type back when you are ready.");
  ann.type("back", "table");
  await ann.says("Place 1: Ann.");
  let bob = terminal(["join", event.url, "--name", "Bob"]);
  await bob.says("You're in!");
  ann.type(1, 2, 3);
  bob.type(4, "undo");
  await event.post("start");
  await bob.says("no takebacks");
  bob.type(5);
  await ann.says("You won against Bob. Waiting for the organiser");

  await bob.quit();
  bob = terminal(["join"], bob.data);
  await bob.says("You lost to Ann.");
  bob.child.stdin.end("1\n2\n3\n");
  ann.child.stdin.end("4\n5\n");
  await event.post("next");
  await bob.says("Game: Bob (X) against Ann (O).");
  await ann.says("The event has finished. Ann and Bob share first place.");
  await ann.says("Place 1: Bob. Points: 1. Tiebreak: 2.");
  expect(await Promise.all([ann.child.exited, bob.child.exited])).toEqual([0, 0]);
});

test("a class solves a lesson behind one code, and the teacher sees how each has done", async ({
  device,
  server,
}) => {
  const teacher = await device(`${server.url}?lesson=corner`, PROJECTOR);
  await teacher.ready();
  await teacher.button("Practice").click();
  await teacher.button("Give to a class").click();
  const code = await teacher.page.locator("#invitation .code").textContent();
  const pupils = [];
  for (const name of ["Ann", "Bob"]) {
    const pupil = await device(`${server.url}join`);
    await typeCode(pupil, code);
    pupils.push(await join(pupil, name));
  }
  const [ann, bob] = pupils;
  await teacher.page.getByRole("button", { name: /^Start/ }).click();
  for (const pupil of pupils) await pupil.shows("X........");
  expect(await ann.violations()).toEqual([]);
  await ann.play(5);
  await bob.play(2);
  await expect(bob.notice).toContainText("Not that one.");
  await bob.page.reload();
  await bob.button("Try again").click();
  await bob.shows("X........");
  await bob.play(5);
  await expect(rows(teacher).nth(0).getByRole("cell").nth(1)).toContainText("first try");
  await expect(rows(teacher).nth(1).getByRole("cell").nth(1)).toContainText("solved later");
  await expect(teacher.page.getByText("Puzzle 1 is the hardest so far.")).toBeVisible();
  expect(await teacher.violations()).toEqual([]);
  const csv = await (await fetch(`${teacher.page.url()}?download=csv`)).text();
  expect(csv).toContain("Bob,0,1,solved later,not yet");

  await teacher.button("Manage").click();
  await teacher.page.getByRole("button", { name: /^Finish/ }).click();
  await expect(teacher.page.locator(".noughts")).toHaveAttribute("data-stage", "finished");
  await ann.button("Next").click();
  await expect(ann.page.locator("#own")).toContainText("Ann, you have solved 1 of 5.");
  await expect(rows(ann)).toHaveCount(1);
});
