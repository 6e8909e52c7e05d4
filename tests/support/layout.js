// Measuring where things are on the screen.

import { expect } from "@playwright/test";

export const SCREENS = [
  [360, 640],
  [390, 664],
  [844, 390],
  [820, 1100],
  [1366, 680],
].map(([width, height]) => ({ width, height }));

/** Each is wholly on the first screenful, and none covers another. */
export async function expectInView(...locators) {
  const boxes = [];
  for (const locator of locators) {
    await expect(locator).toBeInViewport({ ratio: 0.999 });
    const box = await locator.boundingBox();
    const covers = (other) =>
      Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x) > 0.5 &&
      Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y) > 0.5;
    expect(boxes.filter(covers), String(locator)).toEqual([]);
    boxes.push(box);
  }
  expect(await locators[0].evaluate(() => scrollY)).toBe(0);
}

export const places = (locator) =>
  locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
