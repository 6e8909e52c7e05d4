// The served page.

import { sendByHttp } from "./http.js";
import { playInPage } from "./recent.js";

const root = document.querySelector(".noughts");
if (root instanceof HTMLElement) {
  await playInPage(root, sendByHttp);
  let isListing = false;
  const listRooms = async () => {
    if (isListing || !hasSeats()) return;
    isListing = true;
    (await import("./home.js")).remember(root);
  };
  // The first seat may be taken in another tab, or before Back leads here again.
  addEventListener("storage", listRooms);
  addEventListener("pageshow", listRooms);
  await listRooms();
}

function hasSeats() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("noughts-seat-"));
  } catch {
    return false;
  }
}
