import { startPage } from "../page.js";
import { viz } from "../viz/service.js";

startPage({ viz });
