import { expect, test } from "../../support/index.js";

test("off the board the arrows step through the moves, except in a field", async ({
  game,
  page,
}) => {
  await game.open("?moves=1,4,2");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await game.shows("X..O.....");
  await page.getByText("Names", { exact: true }).click();
  await page.getByRole("textbox", { name: "Player 1" }).press("ArrowLeft");
  await game.cell(5).press("ArrowLeft");
  await game.button("One move ahead").click();
  await game.shows("XX.O.....");
});

test("? and Help give the rules and the keys", async ({ game, page }) => {
  const help = page.getByRole("region", { name: "How to play" });
  await game.open("?size=6&k=4");
  await page.keyboard.press("?");
  await expect(help).toContainText("Four or more in a row wins on 6×6");
  expect(await game.violations()).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(help).toBeHidden();
  await game.button("Help").click();
  await expect(help).toContainText("step through the moves");
});

test("the tab says whose turn it is", async ({ game, page }) => {
  await game.open("?moves=1,4,2&x=Ann&o=Bob");
  await expect(page).toHaveTitle(/^O \(Bob\) to move · Noughts/);
  await game.play(5, 3);
  await expect(page).toHaveTitle(/^X \(Ann\) wins · Noughts/);
});

test("move numbers can be shown on the marks, and are remembered", async ({ game, page }) => {
  const number = () =>
    game.cell(114).evaluate((cell) => getComputedStyle(cell, "::before").content);
  await game.open("?size=15&moves=113,114");
  expect(await number()).toBe("none");
  await page.getByRole("switch", { name: "Move numbers" }).check();
  await game.open("?size=15&moves=1,2,114");
  expect(await number()).toBe('"3"');
});

test("a move and a win make sounds, until the switch is off for good", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.5);
  });
  const notes = () => page.evaluate("notes");
  await game.open("?moves=1,4,2");
  await game.play(5);
  await expect.poll(notes).toBe(1);
  await game.play(3);
  await expect.poll(notes).toBe(5);

  await game.fromMore("Sound");
  await game.open("?moves=9");
  await game.play(5);
  await game.shows("....O...X");
  await game.fromMore("Sound");
  await game.play(1);
  await game.shows("X...O...X");
  await expect.poll(notes).toBe(1);
});
