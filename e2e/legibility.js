// Measures every piece of text on a screen, in each look in turn. axe gives up on text over a
// gradient or a canvas, which is most of ours, and would take seconds for each theme.

const root = document.documentElement;
const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const parsed = new Map();

/** Red, green, blue and alpha, each from 0 to 1. */
function channels(colour) {
  if (!parsed.has(colour)) {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const levels = [...pen.getImageData(0, 0, 1, 1).data].map((level) => level / 255);
    parsed.set(colour, levels);
  }
  return parsed.get(colour);
}

const over = (ground, ink, alpha) => ground.map((level, at) => level + (ink[at] - level) * alpha);

function luminance(colour) {
  const linear = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const lineage = (element) =>
  element === document.body ? [] : [element, ...lineage(element.parentElement)];

function contrastOn(pageRole, element) {
  let ground = channels(getComputedStyle(element).getPropertyValue(pageRole)).slice(0, 3);
  let opacity = 1;
  for (const style of lineage(element).reverse().map((each) => getComputedStyle(each))) {
    const fill = channels(style.backgroundColor);
    opacity *= style.opacity;
    ground = over(ground, fill, fill[3] * opacity);
  }
  const ink = channels(getComputedStyle(element).color);
  const pair = [ground, over(ground, ink, ink[3] * opacity)].map(luminance);
  return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
}

/** WCAG asks nothing of a control that is switched off, or of a decoration. */
function faint(text) {
  const element = text.parentElement;
  if (element.closest(":disabled, [aria-disabled=true], [aria-hidden=true]")) return "";
  const ratio = Math.min(contrastOn("--page", element), contrastOn("--page-lit", element));
  return ratio < 4.5 ? `is faint, at ${ratio.toFixed(1)}` : "";
}

/** Out of the nearest box that has an edge, or that clips. */
function spilt(text) {
  const range = new Range();
  range.selectNode(text);
  const ink = range.getBoundingClientRect();
  const box = lineage(text.parentElement).find((element) => {
    const { borderLeftWidth, overflowX } = getComputedStyle(element);
    return borderLeftWidth !== "0px" || overflowX !== "visible";
  });
  const { textOverflow, overflowY } = getComputedStyle(box ?? root);
  // A zoomed board's names slide out of their ruler as it pans.
  if (textOverflow === "ellipsis" || box?.matches(".arcade-ruler")) return "";
  const edge = (box ?? root).getBoundingClientRect();
  if (Math.max(edge.left - ink.left, ink.right - edge.right) > 1.5) return "spills sideways";
  // A line is taller than its letters.
  const slack = Number.parseFloat(getComputedStyle(text.parentElement).fontSize) / 3;
  // The menu's subtitle is meant to wrap right out of sight where it does not fit.
  if (box?.matches(".title-line") && ink.top >= edge.bottom) return "";
  const beyond = Math.max(edge.top - ink.top, ink.bottom - edge.bottom);
  return box && overflowY !== "auto" && beyond > slack ? "spills up or down" : "";
}

function shownTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(
    ({ data, parentElement }) =>
      data.trim() &&
      !parentElement.closest("[inert], .hidden") &&
      parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
}

async function wear(look) {
  Object.assign(root.dataset, look);
  if (!look.font) return;
  const family = getComputedStyle(document.body).fontFamily;
  await Promise.all(["", "bold"].map((weight) => document.fonts.load(`${weight} 9px ${family}`)));
}

/** Each fault, with the looks that have it. */
async function faultsIn(looks, faultOf) {
  const { theme = "terminal", season, font = "courier", text = "normal" } = root.dataset;
  const texts = shownTexts();
  const faults = {};
  for (const look of looks) {
    await wear(look);
    for (const shown of texts) {
      // A look may hide some text, and a clock may replace its own.
      const fault = shown.parentElement?.checkVisibility() && faultOf(shown);
      if (!fault) continue;
      const where = `${shown.data.slice(0, 30)} (${shown.parentElement.closest("[class]").className})`;
      faults[where] ??= [];
      faults[where].push(`${Object.values(look).join(" ")}: ${fault}`);
    }
  }
  await wear({ theme, season, font, text });
  return faults;
}

window.legibility = {
  wear,
  faint: (looks) => faultsIn(looks, faint),
  spilt: (looks) => faultsIn(looks, spilt),
};
