import { expect, test } from "../support/index.js";

test.use({ serviceWorkers: "block" });

/** Opens the page with its script held back, until the returned function is called. */
async function openSlowly(page, query) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/site.js", (route) => released.then(() => route.continue()));
  await page.goto(`./${query}`, { waitUntil: "commit" });
  return release;
}

test("a tap made before the script has loaded is played once it has", async ({ game, page }) => {
  const load = await openSlowly(page, "");
  await game.button("Reset").click();
  await game.play(5);
  load();
  await game.shows("....X....");
  await game.play(1);
  await game.shows("O...X....");
});

test("such a tap plays no move in a link's game, which could not be seen", async ({
  game,
  page,
}) => {
  const load = await openSlowly(page, "?moves=1");
  await game.play(5);
  load();
  await game.ready();
  await game.shows("X........");
});

test("the installed site opens with the game in progress in reach", async ({
  game,
  page,
  request,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("index.html?computer=o&level=best");
  await game.play(1);
  await game.shows("X...O....");
  await game.open((await (await request.get("manifest.json")).json()).start_url);
  const offer = page.getByRole("group", { name: "Recent games" }).getByRole("link");
  await expect(offer).toBeInViewport({ ratio: 1 });
  await offer.click();
  await game.shows("X...O....");
});
