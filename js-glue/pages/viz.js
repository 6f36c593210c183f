import { ambience } from "../look/ambience.js";
import { startPage } from "../page.js";
import { viz } from "../viz/service.js";

startPage({ ambience, viz });
