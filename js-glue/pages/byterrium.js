import { startPage } from "../page.js";
import { lane } from "../world/lane.js";
import { sideways } from "../world/sideways.js";

startPage({ lane, sideways });
