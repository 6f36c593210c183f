// The way into the Android app's glue. The first script loads it there, and nowhere else.

import { App } from "@capacitor/app";
import { Capacitor, registerPlugin } from "@capacitor/core";
import { Haptics } from "@capacitor/haptics";
import { keepSnapshot } from "../boot/snapshots.js";
import { mirrorSaves } from "./mirror.js";
import { hearOtherApps, OtherApps, otherApps } from "./other-apps.js";
import { passOnEvents, requests } from "./requests.js";

const Shell = /** @type {ShellPlugin} */ (registerPlugin("Shell"));

/** @returns {Promise<Native>} Once the saves are where Python will look for them. */
export async function start() {
  const root = document.documentElement;
  const [{ flavour, address }, flush] = await Promise.all([Shell.describe(), mirrorSaves()]);
  root.dataset.app = flavour;
  root.dataset.offline = "ready";

  // These outlive the page that started them.
  const turns = window.boot.plan?.page === "byterrium";
  Shell.orient({ way: turns ? "any" : "upright" }).catch(console.warn);
  if (Capacitor.isPluginAvailable("AdMob")) requests.removeBanner().catch(console.warn);
  if (Capacitor.isPluginAvailable("OtherApps")) OtherApps.stop().catch(console.warn);

  App.addListener("pause", flush);
  App.addListener("backButton", ({ canGoBack }) => {
    // The WebView does not count an entry that was made without a tap.
    if (canGoBack || history.state?.depth) history.back();
    else flush().then(App.exitApp);
  });

  return {
    surroundings: { app: flavour, site: address || window.boot.site },
    hearOtherApps,
    services: {
      native: (signal) => native(signal, flush),
      otherApps,
      device: () => ({ vibrate }),
      files: (signal) => ({
        async save(name, text, answer) {
          const outcome = await Shell.saveFile({ name, text }).catch(console.warn);
          if (answer) signal(answer, Boolean(outcome?.saved));
        },
        share: (text) => Shell.share({ text }).catch(console.warn),
      }),
      // A service worker would keep Capacitor's bridge out of the pages that it served.
      offline: (signal) => ({
        store() {
          signal("offline", "stored");
          keepSnapshot().catch(console.warn);
        },
      }),
      // A WebView cannot lock its own orientation.
      sideways: (signal) => ({
        turn: () => Shell.orient({ way: "sideways" }).catch(() => signal("cannot-turn")),
      }),
      viz: () => ({ fillScreen: (on) => Shell.fillScreen({ on }).catch(console.warn) }),
    },
  };
}

/**
 * @param {Signal} signal
 * @param {() => Promise<void>} flush
 * @returns {Service}
 */
function native(signal, flush) {
  /** @type {(request: keyof typeof requests, values: unknown[]) => Promise<unknown>} */
  const make = async (request, values) => {
    // The next thing may be another app's screen, and Android may end ours behind it.
    await flush();
    return Reflect.apply(requests[request], undefined, values);
  };
  App.addListener("pause", () => signal("visible", false));
  App.addListener("resume", () => {
    signal("visible", true);
    signal("resumed");
  });
  return {
    passOnEvents: () => passOnEvents(signal),
    /** See `ui/drop/features/app/requests.py`. */
    ask(answer, ticket, request, ...values) {
      make(request, values).then(
        (result) => signal(answer, [ticket, result ?? null, null]),
        (error) => signal(answer, [ticket, null, [String(error.code ?? ""), error.message ?? ""]]),
      );
    },
    tell: (request, ...values) => make(request, values).catch(console.warn),
  };
}

/** @param {number[]} pattern Buzzes and rests in turn, as for `navigator.vibrate`. */
function vibrate(pattern) {
  let at = 0;
  pattern.forEach((duration, step) => {
    if (step % 2 === 0) setTimeout(() => Haptics.vibrate({ duration }).catch(() => {}), at);
    at += duration;
  });
}
