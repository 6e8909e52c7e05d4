// The static site: the served page, with WebAssembly in the server's place.

import { mountGame } from "../../crates/page/assets/game.js";
import { Local } from "../local.js";

const local = new Local("");
const root = local.open(location.search);
document.querySelector(".noughts")?.replaceWith(root);
mountGame(root, local.send, (link) => history.replaceState(null, "", location.pathname + link));

// The game works without it, only not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
