// The one blocking script, inlined in every page: it applies the saved look, starts the downloads
// and shows a failure even if no other file ever arrives.

import { wearSavedLook } from "../look/first-paint.js";
import { playIntro } from "../look/intro.js";
import { startDownloads } from "./downloads.js";
import { fetchOpening } from "./opening.js";
import { showPrimers } from "./primer.js";
import { showSummary } from "./returning.js";
import { findSnapshot } from "./snapshots.js";

const HEAD_START_MS = 5000;

const root = document.documentElement;
/** @type {BootPlan} */
const plan = JSON.parse(document.getElementById("boot-plan")?.textContent ?? "");
const site = new URL(".", document.baseURI);
const prefix = `${site.pathname}:`;

/** @param {() => string | null} read */
function stored(read) {
  try {
    return JSON.parse(read() ?? "null");
  } catch {
    return null;
  }
}

/** The first screen is in the HTML; a link or a refresh may be about to replace it. */
function hideFirstScreenIfLeaving() {
  const place = stored(() => sessionStorage.getItem(`${prefix}place.${plan.page}`));
  if (location.hash.length > 1 || place?.away) root.dataset.away = "";
}

/** @type {Boot["fail"]} */
function fail(reason, detail) {
  if (root.dataset.state === "failed" || !plan.entry) return;
  console.error(detail ?? reason);
  root.dataset.state = "failed";
  root.dataset.failure = reason;
  const show = () => {
    document.getElementById("app")?.setAttribute("inert", "");
    document.getElementById("failure-detail")?.replaceChildren(String(detail ?? ""));
    document.getElementById("retry")?.addEventListener("click", () => location.reload());
    document.getElementById("retry")?.focus();
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}

/** The last button pressed before Python was there to act on it. */
let earlyTap = "";

addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("#app button[id]");
  if (root.dataset.state !== "loading" || "playback" in root.dataset || !button) return;
  document.getElementById(earlyTap)?.removeAttribute("data-waiting");
  button.setAttribute("data-waiting", "");
  earlyTap = button.id;
});

function takeInput() {
  delete root.dataset.away;
  if (earlyTap) document.getElementById(earlyTap)?.click();
  earlyTap = "";
}

function playing() {
  root.dataset.playback = "";
  takeInput();
}

function ready() {
  if (root.dataset.failure === "error") return;
  document.getElementById("app")?.removeAttribute("inert");
  root.dataset.state = "ready";
  takeInput();
}

function isOldLinkToTheGame() {
  const installed = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  const launched = installed && !document.referrer.startsWith(site.href);
  // Other sites add parameters of their own to a link, such as `utm_source`.
  const asked = new URLSearchParams(location.search);
  return plan.page === "index" && (launched || plan.switches.some((name) => asked.has(name)));
}

/** @param {string} url */
const load = (url) => import(new URL(url, site).href);

function greet() {
  const show = () => showSummary(stored(() => localStorage.getItem(`${prefix}summary`)));
  for (const type of ["DOMContentLoaded", "visibilitychange"])
    document.addEventListener(type, show);
}

/**
 * These two take longest, and need not wait for the glue.
 * @param {Boot} boot
 */
function beginPython(boot) {
  boot.snapshot = findSnapshot(boot);
  boot.wasm = WebAssembly.compileStreaming(boot.responses.wasm);
  boot.wasm.catch((error) => fail("download", error));
}

/**
 * The opening and the glue that plays it have the connection to themselves, unless they stall.
 * @param {Promise<unknown>[]} downloads
 */
function headStart(downloads) {
  const patience = new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  return Promise.race([Promise.allSettled(downloads), patience]);
}

function start() {
  if (plan.page === "index") greet();
  wearSavedLook(plan.look, stored(() => localStorage.getItem(`${prefix}settings`))?.progress);
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    fail("browser");
    return;
  }
  const opening = fetchOpening(plan.playback, (key) =>
    stored(() => localStorage.getItem(prefix + key)),
  );
  const ahead = opening && headStart([opening, load(String(plan.entry))]);
  const { responses, finished } = startDownloads(plan, fail, ahead);
  window.boot = { plan, site: site.href, prefix, responses, opening, fail, playing, ready };
  if (plan.native && "androidBridge" in window) {
    window.boot.native = load(plan.native).then((native) => native.start());
    window.boot.native.catch((error) => fail("error", error));
  }
  if (plan.entry) {
    beginPython(window.boot);
    hideFirstScreenIfLeaving();
    showPrimers();
    if (plan.page === "bytefall" && !("away" in root.dataset)) playIntro();
    load(plan.entry).catch((error) => fail("download", error));
  } else if (!window.boot.native) {
    finished.then(() => load(plan.offline)).catch(console.warn);
  }
}

window.gameState = () => null;
const rest = location.search + location.hash;
// Hosts serve a path with a doubled slash too, but saves and caches go by the path.
const tidyPath = location.pathname.replace(/\/+/g, "/");
if (tidyPath !== location.pathname) location.replace(location.origin + tidyPath + rest);
else if (isOldLinkToTheGame()) location.replace(`bytefall.html${rest}`);
else start();
