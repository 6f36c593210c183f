// Every visualizer's shader, by the name of its row in `ui/viz/visualizers.py`.

import { CLASSIC } from "./classic.js";
import { OCEANS } from "./oceans.js";
import { RETRO } from "./retro.js";
import { SHAPES } from "./shapes.js";
import { SPACE } from "./space.js";
import { STEREO } from "./stereo.js";

export const SHADERS = { ...CLASSIC, ...STEREO, ...SHAPES, ...RETRO, ...OCEANS, ...SPACE };
