import { ambience } from "../look/ambience.js";
import { startPage } from "../page.js";
import { measure } from "../services/measure.js";
import { editor } from "../workshop/editor.js";
import { sandbox } from "../workshop/sandbox.js";
import { shelf } from "../workshop/shelf.js";

startPage({ ambience, editor, measure, sandbox, shelf });
