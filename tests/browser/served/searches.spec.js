import { expect, test } from "../../support/index.js";
import { serve } from "../../support/server.js";

test("fetching a link starts no search", async ({ request }) => {
  const html = await (await request.get("./?computer=x")).text();
  expect(html).toContain("Next: X");
  expect(html).toContain('data-link="?computer=x"');
});

test("overload is refused, other requests go on, and leaving frees the slot", async ({
  game,
  page,
}) => {
  const server = await serve(undefined, "--searches", "1", "--think", "20000");
  const leave = new AbortController();
  const post = (query, body, signal) =>
    fetch(`${server.url}view${query}`, { method: "POST", body, signal });
  try {
    const long = () =>
      post("?size=15&moves=113&computer=o&level=best", "do=continue", leave.signal);
    const refused = await Promise.any([long(), long()]);
    expect(refused.status).toBe(503);
    expect(await refused.text()).toContain("busy");

    await page.goto(`${server.url}?computer=o&level=best`);
    await game.play(1);
    await game.shows("X........");
    await expect(game.notice).toContainText("busy");
    leave.abort();
    await expect(game.cell(5)).toHaveText("O", { timeout: 10_000 });
  } finally {
    await server.stop();
  }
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
    await expect(game.notice).toContainText("blocks O's diagonal");
  });
});
