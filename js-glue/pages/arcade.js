import { ambience } from "../look/ambience.js";
import { startPage } from "../page.js";
import { clock } from "../services/clock.js";
import { zoom } from "../zoom/zoom.js";

startPage({ ambience, clock, zoom });
