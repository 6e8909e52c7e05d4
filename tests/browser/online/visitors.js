// Several people, each with a browser of their own.

import { Game } from "../../support/game.js";
import { expect, test as base } from "../../support/index.js";

export { expect };

export const test = base.extend({
  visit: async ({ browser }, use) => {
    const contexts = [];
    await use(async (url, context) => {
      context ??= await browser.newContext({ ignoreHTTPSErrors: true, reducedMotion: "reduce" });
      contexts.push(context);
      const game = new Game(await context.newPage());
      await game.page.goto(url);
      await game.ready();
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const role = (game) => game.page.locator(".role");

/** Opens a room from a local game's page, and returns the link to share. */
export async function host(game) {
  await game.choose("Online");
  await game.button("Play a friend online").click();
  await expect(role(game)).toContainText("You are");
  return game.page.locator("#link").inputValue();
}

export async function join(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  await game.button("Join").click();
  await expect(role(game)).toContainText(/You are [XO]|turn/);
  return game;
}

/** Plays `cells` in turn, each once its player can. */
export async function alternate(players, cells) {
  for (const [index, cell] of cells.entries()) {
    await expect(players[index % 2].cell(cell)).toContainClass("free");
    await players[index % 2].play(cell);
  }
}
