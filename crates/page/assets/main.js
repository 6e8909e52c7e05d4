// The served page.

import { sendByHttp } from "./http.js";
import { playInPage } from "./recent.js";

const root = document.querySelector(".noughts");
if (root instanceof HTMLElement) {
  await playInPage(root, sendByHttp);
  let isListing = false;
  const listRooms = async () => {
    if (isListing || !has(() => localStorage, /^noughts-(seat|event)-/)) return;
    isListing = true;
    (await import("./home.js")).remember(root);
  };
  // The first seat may be taken in another tab, or before Back leads here again.
  addEventListener("storage", listRooms);
  addEventListener("pageshow", listRooms);
  await listRooms();
  if (has(() => sessionStorage, /^noughts-playing$/)) (await import("./pager.js")).fromHome();
}

/**
 * Even naming a storage fails where it is turned off.
 * @param {() => Storage} storage
 * @param {RegExp} pattern For a key.
 */
function has(storage, pattern) {
  try {
    return Object.keys(storage()).some((key) => pattern.test(key));
  } catch {
    return false;
  }
}
