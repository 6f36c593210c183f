import { ambience } from "../look/ambience.js";
import { startPage } from "../page.js";
import { clock } from "../services/clock.js";

startPage({ ambience, clock });
