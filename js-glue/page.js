// Joins a page's Python to the browser. Each signal crosses as one JSON string, and its answer,
// a list of calls to services, comes back as another.

import { runPyScript } from "./boot/pyscript.js";
import { awaitGamepad } from "./gamepad/connect.js";
import { watchForRest } from "./input/rest.js";
import { endless } from "./look/endless.js";
import { preparePlayback } from "./playback/start.js";
import { device, deviceFacts } from "./services/device.js";
import { files } from "./services/files.js";
import { stopOtherTabs } from "./services/locks.js";
import { navigation } from "./services/navigation.js";
import { offline } from "./services/offline.js";
import { packs } from "./services/packs.js";
import { readiness } from "./services/readiness.js";
import { restorePoints } from "./services/restore-points.js";
import { sound } from "./services/sound.js";
import { storage, storageAreas } from "./services/storage.js";
import { timers } from "./services/timers.js";
import { view } from "./services/view.js";
import { stage } from "./stage/stage.js";

const COMMON = {
  device,
  endless,
  files,
  navigation,
  offline,
  packs,
  readiness,
  restorePoints,
  sound,
  stage,
  storage,
  timers,
  view,
};

/** @param {Record<string, ServiceMaker>} extras Services that only this page needs. */
export async function startPage(extras = {}) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const { plan, site, fail } = window.boot;
  stopOtherTabs(plan.page);
  awaitGamepad();
  const native = await window.boot.native;
  /** @type {((message: string) => string) | undefined} */
  let python;
  /** @type {[string, unknown][]} */
  const waiting = [];
  let busy = false;
  /** @type {import("./playback/player.js").Player | undefined} It stands in until Python is there. */
  let standIn;

  /** @type {Call} */
  const call = (service, method, ...values) => void services[service][method](...values);

  /** @type {Signal} */
  function signal(name, value = null) {
    if (standIn?.hear(name, value)) return;
    waiting.push([name, value]);
    // A service may signal while an answer is being carried out; that one waits its turn.
    if (busy || !python) return;
    busy = true;
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) deliver(python, ...next);
    } catch (error) {
      python = undefined;
      fail("error", error);
    }
    busy = false;
  }

  /**
   * @param {(message: string) => string} receiver
   * @param {string} name
   * @param {unknown} value
   */
  function deliver(receiver, name, value) {
    const now = new Date();
    const start = performance.now();
    const message = [name, value, now.getTime(), -now.getTimezoneOffset(), start];
    const answer = receiver(JSON.stringify(message));
    const detail = { name, start, ms: performance.now() - start };
    dispatchEvent(new CustomEvent("python-ran", { detail }));
    carryOut(JSON.parse(answer));
  }

  /** @param {RecordedCall[]} calls */
  function carryOut(calls) {
    for (const [service, method, ...values] of calls) {
      call(service, method, ...values);
      if (service === "view" && method === "render") {
        for (const each of Object.values(services)) each.rendered?.();
      }
    }
  }

  /** @type {Record<string, Service>} */
  const services = Object.fromEntries(
    Object.entries({ ...COMMON, ...extras }).map(([name, make]) => [name, make(signal, call)]),
  );
  for (const [name, make] of Object.entries(native?.services ?? {})) {
    services[name] = { ...services[name], ...make(signal, call) };
  }

  /**
   * @param {(message: string) => string} receiver
   * @param {() => string} gameState
   */
  function connect(receiver, gameState) {
    python = receiver;
    window.gameState = () => JSON.parse(gameState());
    const fragment = location.hash.slice(1);
    waiting.unshift(
      standIn ? ["take-over", { fragment, ...standIn.history() }] : ["open", fragment],
    );
    standIn = undefined;
    signal("visible", !document.hidden);
    watchForRest(signal);
    call("readiness", "start");
  }

  preparePlayback(carryOut)
    .then((prepared) => {
      if (!prepared || document.documentElement.dataset.state !== "loading" || python) return;
      standIn = prepared.player;
      prepared.begin();
    })
    .catch(console.warn);

  const surroundings = {
    site,
    query: location.search.slice(1),
    entropy: crypto.getRandomValues(new Uint32Array(2)).join(""),
    build: document.documentElement.dataset.build,
    edition: document.documentElement.dataset.edition,
    ...native?.surroundings,
  };
  const facts = JSON.stringify([surroundings, deviceFacts()]);
  const glue = { connect, facts, ...storageAreas() };
  runPyScript(glue).catch((error) => fail("download", error));
}
