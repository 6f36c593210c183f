import { startPage } from "../page.js";
import { webgl } from "../webgl/webgl.js";

startPage({ webgl });
