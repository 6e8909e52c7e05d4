import { Key } from "selenium-webdriver";

import { HOSTS, expect, test } from "./fixtures.js";

for (const [name, start] of Object.entries(HOSTS)) {
  test.describe(name, () => {
    test.use({ start });

    test("two people play, undo, win, reload and play again", async ({ ann, server }) => {
      await ann.open(`${server.url}?x=Ann&o=Bob`);
      await ann.play(1, 4, 2, 9);
      await ann.press("Undo");
      await ann.play(5, 3);
      await ann.says("Winner: X");
      await ann.reload();
      await ann.shows("XXXOO....");
      await ann.press("Play again");
      await ann.sees(".score :is(bdi, b)").toEqual(["Ann", "1", "0", "Bob", "0"]);
    });

    test("the keyboard plays, and the computer replies and gives a hint", async ({
      ann,
      server,
    }) => {
      await ann.open(`${server.url}?computer=o&level=best`);
      await ann.play(1);
      await ann.shows("X...O....");
      await ann.sees(".news").toEqual(["O played centre."]);
      await ann.keys(Key.ARROW_RIGHT, Key.ENTER);
      await ann.shows("XXO.O....");
      await ann.press("Hint");
      await ann.sees(".notice").toEqual([expect.stringContaining("Computer can win here.")]);
    });

    test("the New game form starts a game, and Back closes it", async ({ ann, server }) => {
      await ann.open(`${server.url}?moves=5`);
      await ann.press("More");
      await ann.sees(":popover-open").toHaveLength(1);
      await ann.driver.navigate().back();
      await ann.sees(":popover-open").toHaveLength(0);
      await ann.press("New game");
      await ann.press("6×6 4 in a row");
      await ann.press("Play");
      await ann.sees(".cell").toHaveLength(36);
      await expect.poll(() => ann.driver.getCurrentUrl()).toMatch(/\?size=6x6&k=4$/);
    });

    test("a pasted game opens on a square board that fits the window", async ({ ann, server }) => {
      await ann.open(server.url);
      await ann.press("More");
      await ann.press("Save or open a game");
      await ann.type("textarea", "1. h8 i9 2. j7");
      await ann.press("Open");
      await ann.sees(".cell:not(:empty)").toEqual(["O", "X", "X"]);
      const [width, height, room] = await ann.evaluate(() => {
        const { width, height, bottom } = document.querySelector(".board").getBoundingClientRect();
        return [width, height, innerHeight - bottom];
      });
      expect(height).toBeCloseTo(width, 0);
      expect(Math.min(width - 400, room)).toBeGreaterThan(0);
    });
  });
}

test.describe("with no server to slow it", () => {
  test.use({ start: HOSTS["the static site"] });

  test("a very fast game goes on, and its address catches up", async ({ ann, server }) => {
    await ann.open(`${server.url}?moves=5`);
    await ann.evaluate(() => {
      for (let times = 0; times < 110; times++) {
        for (const value of ["undo", "redo"]) document.querySelector(`[value=${value}]`).click();
      }
      document.querySelector(".cell").click();
    });
    await ann.shows("O...X....");
    await expect.poll(() => ann.driver.getCurrentUrl()).toMatch(/\?moves=5,1$/);
  });
});
