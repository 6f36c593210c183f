import { startPage } from "../page.js";
import { clock } from "../services/clock.js";

startPage({ clock });
