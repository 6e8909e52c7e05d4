import { expect, test } from "../../support/index.js";

const levels = (page) => page.getByRole("group", { name: "Level" }).getByRole("radio");

test("the classic board has four words, and a larger one the levels that differ there", async ({
  game,
  page,
}) => {
  await game.open("?computer=o");
  await expect(levels(page)).toHaveCount(4);
  await expect(game.choice("medium")).toBeChecked();
  await game.choose("15×15");
  await expect(levels(page)).toHaveCount(12);
  await game.choose("6×6");
  await expect(levels(page)).toHaveCount(4);
  await expect(game.choice("Level 2")).toBeVisible();
  await game.choose("9×9");
  await expect(levels(page)).toHaveCount(5);
  await game.newGame("Level 6");
  await expect(page).toHaveURL(/level=6/);
  await page.reload();
  await expect(game.choice("Level 6")).toBeChecked();
});

test("a device's first computer is easy, and later the one it last played", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Play the computer").click();
  await expect(page).toHaveURL(/\?computer=o&level=easy$/);
  await game.newGame("hard");
  await expect(page).toHaveURL(/level=hard$/);
  await game.open();
  await game.choose("Computer");
  await expect(game.choice("hard")).toBeChecked();
  await game.button("Play the computer").click();
  await expect(page).toHaveURL(/\?computer=o&level=hard$/);
  await game.open("?computer=o");
  await expect(page.locator(".score")).toContainText("medium");
});

test("a second win offers a step up, which starts the next game", async ({ game }) => {
  await game.open("?computer=o&level=easy&moves=1,4,2,5&score=1-0-0");
  await expect(game.button("Harder opponent: medium")).toHaveCount(0);
  await game.play(3);
  await expect(game.notice).toContainText("Step up to medium?");
  await game.button("Harder opponent: medium").click();
  await expect(game.news).toContainText("The level is medium.");
  await expect(game.choice("medium")).toBeChecked();
  await expect(game.button("Harder opponent: medium")).toHaveCount(0);
});

test("a third loss offers a step down", async ({ game }) => {
  await game.open("?size=9&k=5&computer=o&level=7&moves=1,10,2,11,3,12,4,13,81&score=0-2-0");
  await expect(game.notice).toContainText("Step down to level 6?");
  await game.button("Easier opponent: level 6").click();
  await expect(game.choice("Level 6")).toBeChecked();
});

test("a link with no such level says so, and that fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./?computer=o&level=13");
  await expect(page.getByRole("status")).toContainText("from 1 to 12");
  await expect(page.getByRole("heading")).toBeInViewport({ ratio: 1 });
});
