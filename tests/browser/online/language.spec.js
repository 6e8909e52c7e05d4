// What the scripts say comes from the catalogue too. The pages' own words have a test in Rust.

import { serveWith } from "../../support/server.js";
import { expect, test } from "./visitors.js";

const pseudo = () => serveWith({ env: { NOUGHTS_LANG: "en-XA" } });

/** The notice, which must say `start` and have no English word. */
async function says(game, start) {
  await expect(game.notice).toContainText(start);
  expect(await game.notice.textContent()).not.toMatch(/[A-Za-z]{2}|undefined|[{}]/);
}

test("a local game's script speaks the page's language", async ({ visit }) => {
  const server = await pseudo();
  const game = await visit(`${server.url}?moves=5`);
  await expect(game.page.locator("html")).toHaveAttribute("lang", "en-XA");
  await server.stop();
  await game.page.locator(".cell.free").first().click();
  await says(game, "Çåñ’ţ ŕéåçĥ");
});

test("and so does a room's", async ({ visit }) => {
  const server = await pseudo();
  const { url } = await (await fetch(`${server.url}api/rooms`, { method: "POST" })).json();
  const [ann, bob] = [await visit(url), await visit(url)];
  await ann.page.locator(".cell.free[value='5']").click();
  await bob.page.locator(".cell.free[value='1']").click();
  await expect(ann.page.locator(".cell[data-mark]")).toHaveCount(2);
  await ann.page.locator("nav button").last().press("ArrowLeft");
  await says(ann, "Ṁöṽé 1 öƒ 2");
  await ann.page.locator(".step[value='1']").click();
  await server.stop("SIGKILL");
  await says(ann, "Ţĥé çöññéçţîöñ îš ļöšţ");
  await ann.page.locator(".cell.free[value='9']").click();
  await ann.page.locator("[name=offer][value=draw]").click();
  await says(ann, "Ýöûŕ ɱöṽé åñð “Öƒƒéŕ ðŕåŵ” ŵîļļ ƀé šéñţ");
});
