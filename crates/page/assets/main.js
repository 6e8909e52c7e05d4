// The served page: one game, kept in the address bar.

import { mountGame } from "./game.js";
import { sendByHttp } from "./http.js";

const root = document.querySelector(".noughts");
if (root instanceof HTMLElement) {
  mountGame(root, sendByHttp, (link) => {
    history.replaceState(null, "", location.pathname + link);
  });
}
