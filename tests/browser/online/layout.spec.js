import { SCREENS, expectInView, places } from "../../support/layout.js";
import { alternate, expect, host, join, test } from "./visitors.js";

test("at every size a room shows its offers with their answers, and nothing moves", async ({
  server,
  visit,
}) => {
  const ann = await visit(`${server.url}?size=15`);
  const link = await host(ann);
  const atEverySize = async (check) => {
    for (const viewport of SCREENS) {
      await ann.page.setViewportSize(viewport);
      await check(viewport);
    }
  };
  const shows = (...more) =>
    atEverySize(() => expectInView(ann.board, ann.status, ann.names.last(), ann.notice, ...more));
  const layouts = async () => {
    const found = [];
    const fixed = ann.page.locator(".board, .controls button, .score li, .step");
    await atEverySize(async () => found.push(await places(fixed)));
    return found;
  };
  await shows(ann.button("Copy link"));
  const bob = await join(await visit(link), "W".repeat(40));
  await alternate([ann, bob], [113, 114]);
  await expect(ann.page).toHaveTitle(/^Your turn/);
  await atEverySize(async ({ width, height }) => {
    expect((await ann.board.boundingBox()).width).toBeGreaterThan(0.8 * Math.min(width, height));
  });

  const before = await layouts();
  await bob.button("Offer draw").click();
  await bob.button("Takeback").click();
  await shows(
    ...["Accept draw", "Decline draw", "Accept takeback"].map((name) => ann.button(name)),
  );
  expect(await layouts()).toEqual(before);

  await ann.button("Accept draw").click();
  await bob.button("Rematch").click();
  const review = ann.page.getByRole("link", { name: "Review this game" });
  await shows(ann.button("Accept rematch"), ann.button("Decline rematch"), review);
});

test("a player looks back through the moves, and a tap returns without playing", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.url);
  const bob = await join(await visit(await host(ann)), "Bob");
  await alternate([ann, bob], [5, 1]);
  await ann.shows("O...X....");
  await ann.button("Takeback").press("ArrowLeft");
  await expect(ann.notice).toContainText("Move 1 of 2: X centre.");
  await expect(ann.cell(1)).toHaveCSS("opacity", "0");
  await ann.play(9, 3);
  await bob.shows("O.X.X....");
});

test("a clock that runs low turns red and warns its owner", async ({ server, visit }) => {
  const created = await fetch(`${server.url}api/rooms`, { method: "POST", body: '{"clock":"1"}' });
  const { url } = await created.json();
  const ann = await join(await visit(url), "Ann");
  const bob = await visit(server.url);
  await bob.page.clock.install();
  await bob.page.goto(url);
  await bob.page.evaluate(() => {
    OscillatorNode.prototype.stop = function () {
      window.pitch = this.frequency.value;
    };
  });
  await join(bob, "Bob");
  await alternate([ann, bob], [5, 1, 9]);
  await bob.shows("O...X...X");
  await bob.page.clock.fastForward(52_000);
  await expect(bob.page.getByRole("timer").last()).toHaveAttribute("data-low");
  await expect.poll(() => bob.page.evaluate("window.pitch")).toBe(880);
});
