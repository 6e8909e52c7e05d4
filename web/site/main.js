// The static site: the served page, with WebAssembly in the server's place.

import { playInPage } from "../../crates/page/assets/recent.js";
import { Local } from "../local.js";

const local = new Local("");
const root = local.open(location.search);
document.querySelector(".noughts")?.replaceWith(root);
playInPage(root, local.send);

// The game works without it, only not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
