// The served page.

import { sendByHttp } from "./http.js";
import { playInPage } from "./recent.js";

const root = document.querySelector(".noughts");
if (root instanceof HTMLElement) {
  await playInPage(root, sendByHttp);
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith("noughts-seat-"))) {
      (await import("./home.js")).remember(root);
    }
  } catch {
    // With storage off there are no rooms to list.
  }
}
