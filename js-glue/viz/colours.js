// The theme's colours, as the shaders name them.

const ROLES = {
  ground: "--board",
  rule: "--grid",
  dim: "--dim",
  ink: "--bit",
  accent: "--accent",
  bright: "--prose",
  danger: "--danger",
};

// Painting a colour is the one way to read it, however the theme writes it.
const swatch = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/**
 * @param {Element} element
 * @returns {Uniforms}
 */
export function coloursOf(element) {
  const style = getComputedStyle(element);
  const colours = Object.entries(ROLES).map(([name, variable]) => {
    swatch.fillStyle = style.getPropertyValue(variable);
    swatch.fillRect(0, 0, 1, 1);
    const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
    return [name, [red / 255, green / 255, blue / 255]];
  });
  return { ...Object.fromEntries(colours), rainbow: Number(style.getPropertyValue("--turns")) };
}
