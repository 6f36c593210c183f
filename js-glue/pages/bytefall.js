import { startPage } from "../page.js";
import { clock } from "../services/clock.js";
import { spotlight } from "../services/spotlight.js";
import { voice } from "../services/voice.js";

startPage({ clock, spotlight, voice });
