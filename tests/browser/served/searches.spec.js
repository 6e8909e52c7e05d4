import { expect, test } from "../../support/index.js";
import { serve } from "../../support/server.js";

const GOMOKU = "?size=15&moves=113,114,98&computer=o";

const ask = (server, query, signal) =>
  fetch(`${server.url}view${query}`, { method: "POST", body: "do=continue", signal });

test("fetching a link starts no search", async ({ request }) => {
  const html = await (await request.get("./?computer=x")).text();
  expect(html).toContain("Next: X");
  expect(html).toContain('data-link="?computer=x"');
});

test("cheap work passes a long search, and leaving frees its place", async ({ game, page }) => {
  const server = await serve(undefined, "--searches", "1", "--think", "20000");
  const leave = new AbortController();
  let hasEnded = false;
  const long = ask(server, `${GOMOKU}&level=best`, leave.signal).finally(() => (hasEnded = true));
  for (const query of ["?computer=x&level=best", `${GOMOKU}&level=easy`]) {
    await page.goto(server.url + query);
    await expect(game.status).toHaveText(query.includes("=x") ? "Next: O" : "Next: X");
  }
  expect(hasEnded).toBe(false);
  leave.abort();
  await expect(long).rejects.toThrow();
  // O wins at once here, so only a wait for the first search could take long.
  const won = "?size=15&moves=1,16,3,17,5,18,7,19,9&computer=o&level=best";
  expect((await ask(server, won, AbortSignal.timeout(10_000))).status).toBe(200);
  await server.stop();
});

test("a whole class gets its moves, where taking turns in full would take minutes", async () => {
  const server = await serve(undefined, "--searches", "1", "--think", "4000");
  const replies = await Promise.all(
    Array.from({ length: 30 }, () => ask(server, `${GOMOKU}&level=best`)),
  );
  for (const reply of replies) expect(await reply.text()).toContain("Next: X");
  await server.stop();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the computer moves when asked, and replies to a move", async ({ game, page }) => {
    await page.goto("./?moves=1&computer=o&level=best");
    await game.button("Continue").click();
    await game.play(2);
    await game.shows("XXO.O....");
    await game.button("Hint").click();
    await game.button("Hint").click();
    await expect(game.notice).toContainText("blocks Computer");
  });
});
