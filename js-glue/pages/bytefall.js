import { ambience } from "../look/ambience.js";
import { offView } from "../look/off-view.js";
import { title } from "../look/title.js";
import { oracle } from "../oracle/service.js";
import { startPage } from "../page.js";
import { playback } from "../playback/saved-board.js";
import { clock } from "../services/clock.js";
import { spotlight } from "../services/spotlight.js";
import { strip } from "../services/strip.js";
import { voice } from "../services/voice.js";
import { viz } from "../viz/service.js";
import { lane } from "../world/lane.js";
import { zoom } from "../zoom/zoom.js";

startPage({
  ambience,
  clock,
  lane,
  offView,
  oracle,
  playback,
  spotlight,
  strip,
  title,
  viz,
  voice,
  zoom,
});
