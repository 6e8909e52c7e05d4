// The served page.

import { sendByHttp } from "./http.js";
import { playInPage } from "./recent.js";

const root = document.querySelector(".noughts");
if (root instanceof HTMLElement) playInPage(root, sendByHttp);
