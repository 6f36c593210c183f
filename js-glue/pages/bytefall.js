import { startPage } from "../page.js";
import { spotlight } from "../services/spotlight.js";
import { voice } from "../services/voice.js";

startPage({ spotlight, voice });
