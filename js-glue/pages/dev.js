import { ambience } from "../look/ambience.js";
import { startPage } from "../page.js";
import { viz } from "../viz/service.js";
import { lane } from "../world/lane.js";

startPage({ ambience, lane, viz });
