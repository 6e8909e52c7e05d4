// The page that asks for a code. A player who comes to it by Back is still taken to their games.

import { fromHome } from "./pager.js";

fromHome();
