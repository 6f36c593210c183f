// What the lane fetches once there is a world to show.

export { Saver } from "./saver.js";
export { Screen } from "./screen.js";
