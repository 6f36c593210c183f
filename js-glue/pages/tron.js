import { startPage } from "../page.js";
import { measure } from "../services/measure.js";

startPage({ measure });
