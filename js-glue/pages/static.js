// On a page without Python: store the site, and take an update at once, since no game is open.

import { awaitGamepad } from "../gamepad/connect.js";
import { storeSite } from "../services/offline.js";

const { update } = storeSite((news) => news === "update" && update());
awaitGamepad();
