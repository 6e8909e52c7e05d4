import { createRoom } from "../../support/client.js";
import { alternate, expect, join, role, test } from "./visitors.js";

const LONGEST_NAME = "名".repeat(40);

/** Two players and a watcher in a new room. */
async function gather(server, visit, room) {
  const link = `${server.url}rooms/${await createRoom(server, room)}`;
  const ann = await join(await visit(link), LONGEST_NAME);
  return { link, ann, bob: await join(await visit(link), LONGEST_NAME), cat: await visit(link) };
}

/** Has the page connect again, and collects the sizes of the messages that it gets from then on. */
async function listen(game) {
  const sizes = [];
  game.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => sizes.push(Buffer.byteLength(payload))),
  );
  await game.page.reload();
  await expect(role(game)).toBeVisible();
  sizes.length = 0;
  return sizes;
}

for (const [name, room, cells] of [
  ["the classic board", { clock: "9+1" }, [1, 4, 2, 5, 3]],
  ["renju", { renju: true }, [111, 1, 112, 3, 128, 15, 143, 45, 110, 60, 109, 75, 108]],
  [
    "a crowded 26×26",
    {
      size: 26,
      k: 13,
      clock: "9",
      moves: Array.from({ length: 26 * 12 }, (_, index) => index + 1),
    },
    Array.from({ length: 25 }, (_, move) => (move % 2 ? 600 : 651) + Math.floor(move / 2)),
  ],
]) {
  test(`no move on ${name} sends a page more than 2 KB`, async ({ server, visit }) => {
    // Finding a cell by its name takes seconds among 676.
    test.slow();
    const { ann, bob, cat } = await gather(server, visit, room);
    const heard = [await listen(ann), await listen(bob), await listen(cat)];
    await expect(ann.page.locator(".presence.here")).toHaveCount(2);
    for (const sizes of heard) sizes.length = 0;
    await alternate([ann, bob], cells);
    for (const game of [ann, bob, cat]) await expect(game.status).toContainText("Winner: X");
    expect(Math.min(...heard.map((sizes) => sizes.length))).toBeGreaterThan(cells.length / 2);
    expect(Math.max(...heard.flat())).toBeLessThanOrEqual(2000);
  });
}

/** The page without what is about this moment, or about the way there. */
const markup = (game) =>
  game.page.locator(".layout").evaluate((layout) => {
    const describe = (node) => {
      if (!(node instanceof Element)) return node.textContent;
      if (node.matches(".notice, .news, .cheer, .series")) return "";
      const attributes = [...node.attributes].filter(({ name }) => name !== "tabindex");
      const written = attributes.map(({ name, value }) => `${name}=${value.split(" ").toSorted()}`);
      const inside = [...node.childNodes].map(describe).join("");
      return `\n<${node.localName} ${written.toSorted().join(" ")}>${inside}`;
    };
    return describe(layout);
  });

test("a page that has had changes is the same as one that was sent whole", async ({
  server,
  visit,
}) => {
  const { link, ann, bob, cat } = await gather(server, visit, { renju: true });
  const compare = async (turn) => {
    for (const game of [bob, cat]) {
      await expect(game.page.locator(".noughts")).toHaveAttribute("data-turn", String(turn));
      const whole = await visit(server.url, game.page.context());
      // The server sends a page from another release all of its HTML.
      await whole.page.addInitScript(() => {
        window.WebSocket = new Proxy(WebSocket, {
          construct: (Socket, [url]) => new Socket(url.replace("assets=", "assets=old")),
        });
      });
      await whole.page.goto(link);
      await expect(async () => expect(await markup(game)).toBe(await markup(whole))).toPass({
        timeout: 20_000,
      });
      await whole.page.close();
    }
  };
  await alternate([ann, bob], [111, 1, 112, 3, 128, 15, 143, 45]);
  await compare(8);
  await ann.button("Takeback").click();
  await bob.button("Accept takeback").click();
  await compare(9);
  await alternate([ann, bob], [110, 45, 109, 60, 108]);
  await compare(14);
  await ann.button("Rematch").click();
  await bob.button("Accept rematch").click();
  await compare(15);
});
