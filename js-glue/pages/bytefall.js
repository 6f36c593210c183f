import { startPage } from "../page.js";
import { clock } from "../services/clock.js";
import { spotlight } from "../services/spotlight.js";
import { voice } from "../services/voice.js";
import { lane } from "../world/lane.js";

startPage({ clock, lane, spotlight, voice });
