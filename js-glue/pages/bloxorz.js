import { startPage } from "../page.js";
import { clock } from "../services/clock.js";
import { webgl } from "../webgl/webgl.js";

startPage({ clock, webgl });
