// The page as a player finds things on it, through WebDriver.

import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";

export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.get(url);
    await this.ready();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  /** Waits for the script, which makes the board one tab stop. */
  ready() {
    return this.sees(".cell[tabindex='0']").toHaveLength(1);
  }

  /** Runs `script` in the page. */
  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Expects something, sooner or later, of the texts of the elements that match. */
  sees(selector) {
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((it) => it.textContent);
    // A page that is busy or loading may fail to answer, and is then asked again.
    return expect.poll(() => this.evaluate(texts, selector).catch((error) => error));
  }

  says(status) {
    return this.sees("[role=status]").toEqual([status]);
  }

  /** `marks` is the board in cell order, with a dot for a free cell. */
  shows(marks) {
    return this.sees(".cell").toEqual([...marks].map((mark) => mark.replace(".", "")));
  }

  /** Clicks the button, summary or label with this name, once it can be. */
  press(name) {
    const named = `[@aria-label="${name}" or normalize-space()="${name}" or span="${name}"]`;
    return this.#click(By.xpath(`(//button|//summary|//label)${named}`));
  }

  async play(...cells) {
    for (const cell of cells) await this.#click(By.css(`.cell.free[value="${cell}"]`));
  }

  async type(selector, text) {
    await this.driver.findElement(By.css(selector)).sendKeys(text);
  }

  async keys(...keys) {
    for (const key of keys) await this.driver.switchTo().activeElement().sendKeys(key);
  }

  #click(locator) {
    return expect(async () => {
      for (const element of await this.driver.findElements(locator)) {
        if (await element.isDisplayed()) return element.click();
      }
      throw new Error(`Nothing is shown for ${locator}.`);
    }).toPass({ timeout: 20_000, intervals: [100] });
  }
}
