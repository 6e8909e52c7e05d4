import { expect, test } from "../../support/index.js";

const marks = (game, mark) => game.cells.filter({ hasText: mark });

test("the computer replies, is announced and marked, and Undo takes both moves back", async ({
  game,
  page,
}) => {
  await game.open();
  await game.newGame("Computer", "best");
  await game.play(1);
  await game.shows("X...O....");
  await expect(game.news).toHaveText("O played centre.");
  await expect(page.locator(".last")).toHaveText("O");
  await expect(game.cell(1)).toBeFocused();
  await game.button("Undo").click();
  await game.shows(".........");
});

test("a page opened on the computer's turn goes on by itself", async ({ game }) => {
  await game.open("?computer=both&level=best");
  await expect(game.status).toHaveText("Draw");
});

test("taps made in the computer's turn are dropped", async ({ game }) => {
  await game.open("?computer=o&level=best");
  await game.cells.evaluateAll((cells) => [0, 1, 2].forEach((index) => cells[index].click()));
  await game.shows("X...O....");
  await game.play(9);
  await expect(marks(game, "O")).toHaveCount(2);
  await expect(marks(game, "X")).toHaveCount(2);
});

test("Reset while the computer thinks drops its answer", async ({ game }) => {
  await game.open("?size=15&computer=o&level=best");
  // Reset comes in the very task in which the thinking starts, so no answer can be ahead of it.
  await game.cell(113).evaluate(
    (cell) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector("[data-auto=turn]")) return;
          observer.disconnect();
          resolve(document.querySelector(".controls [value=reset]").click());
        });
        observer.observe(document.body, { childList: true, subtree: true });
        cell.click();
      }),
  );
  await expect(marks(game, "X")).toHaveCount(0);
  await game.play(1);
  await expect(marks(game, "O")).toHaveCount(1);
  await expect(marks(game, "X")).toHaveAccessibleName("Cell 1");
  await expect(game.status).toHaveText("Next: X");
});

test("at an earlier position the computer waits to be told", async ({ game }) => {
  await game.open("?moves=1&redo=2,3&computer=o&level=best");
  await game.button("Play on").click();
  await game.shows("X...O....");
});

test("a hint has a reason, and the overlay gives every free cell's outcome", async ({ game }) => {
  await game.open("?moves=1,5");
  await game.fromMore("Show what each move leads to");
  await game.play(4);
  await expect(game.cell(2)).toHaveAccessibleDescription("empty, top middle, loss");
  await game.button("Hint").click();
  await expect(game.notice).toHaveText("Player 1 can win here. Block it!");
  await expect(game.cell(4)).toHaveAccessibleDescription(/highlighted/);
  await expect(game.cell(7)).toHaveAccessibleDescription(/X can win here/);
  await expect(game.news).toContainText("It wins at bottom left.");
  await game.button("Hint").click();
  await expect(game.notice).toHaveText("Try bottom left: it blocks Player 1.");
  await expect(game.cell(7)).toHaveAccessibleDescription(
    "empty, bottom left, X can win here, draw, suggested",
  );
  await game.shows("X..XO....");
  expect(await game.violations()).toEqual([]);
});
