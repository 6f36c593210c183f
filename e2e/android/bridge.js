// Stands in for the Android side of Capacitor. The real plugins' JavaScript talks to it, and `tsc`
// holds each method here to that plugin's own definitions. Tests steer it through `window.phone`.

import { BannerAdPluginEvents } from "@capacitor-community/admob/dist/esm/banner/banner-ad-plugin-events.enum.js";
import { AdmobConsentStatus } from "@capacitor-community/admob/dist/esm/consent/consent-status.enum.js";
import { PrivacyOptionsRequirementStatus } from "@capacitor-community/admob/dist/esm/consent/privacy-options-requirement-status.enum.js";
import { RewardAdPluginEvents } from "@capacitor-community/admob/dist/esm/reward/reward-ad-plugin-events.enum.js";
import {
  AppUpdateAvailability,
  AppUpdateResultCode,
  FlexibleUpdateInstallStatus,
} from "@capawesome/capacitor-app-update/dist/esm/definitions.js";

/** @typedef {import("@capgo/native-purchases").Transaction} Transaction */

const STATE_KEY = "phone";
const BANNER_HEIGHT = 60;

/** What Android remembers from one page to the next. */
const fresh = {
  flavour: "release",
  preferences: /** @type {Record<string, string>} */ ({}),
  purchases: /** @type {Transaction[]} */ ([]),
  consented: false,
  banner: false,
  watchesToTheEnd: true,
  allowsControl: false,
  playing: true,
  log: /** @type {[call: string, options: unknown][]} */ ([]),
};
/** @type {typeof fresh} */
const state = { ...fresh, ...JSON.parse(sessionStorage.getItem(STATE_KEY) ?? "{}") };

/** @type {Map<string, {event: string, listener: (data: unknown) => void}>} */
const listeners = new Map();
let listenersAdded = 0;
let tone = 0;

/** @type {(event: string, data?: unknown) => void} */
function emit(event, data) {
  for (const each of [...listeners.values()]) if (each.event === event) each.listener(data);
}

/** @type {(shown: boolean) => Promise<void>} */
async function setBanner(shown) {
  if (shown === state.banner) return;
  state.banner = shown;
  /** @type {import("@capacitor-community/admob").AdMobBannerSize} */
  const size = { width: shown ? innerWidth : 0, height: shown ? BANNER_HEIGHT : 0 };
  emit(BannerAdPluginEvents.SizeChanged, size);
}

const consent = async () => ({
  status: state.consented ? AdmobConsentStatus.OBTAINED : AdmobConsentStatus.REQUIRED,
  canRequestAds: state.consented,
  privacyOptionsRequirementStatus: PrivacyOptionsRequirementStatus.REQUIRED,
});

/** @type {(identifier: string) => import("@capgo/native-purchases").Product} */
const product = (identifier) => ({
  identifier,
  title: identifier,
  description: "",
  price: 7,
  priceString: "£7.00",
  currencyCode: "GBP",
  currencySymbol: "£",
  isFamilyShareable: false,
  subscriptionGroupIdentifier: "",
  subscriptionPeriod: { numberOfUnits: 0, unit: 0 },
  introductoryPrice: null,
  discounts: [],
});

/** 40 ms of a sine wave whose crests are at -20 dB. */
function soundChunk() {
  const wave = (/** @type {number} */ at) => 3277 * Math.sin((2 * Math.PI * (at >> 1)) / 96);
  const bytes = new Uint8Array(Int16Array.from({ length: 3840 }, (_, at) => wave(at)).buffer);
  return /** @satisfies {SoundChunk} */ ({
    samples: btoa(String.fromCharCode(...bytes)),
    rate: 48e3,
  });
}

async function reportSong() {
  const { allowsControl: allowed, playing } = state;
  /** @type {OtherSong} */
  const song = { allowed, playing, title: allowed ? "Far Away" : "", artist: "Somebody" };
  emit("song", song);
}

const nothing = async () => {};

/**
 * @type {{
 *   App: Partial<import("@capacitor/app").AppPlugin>,
 *   Haptics: Partial<import("@capacitor/haptics").HapticsPlugin>,
 *   Preferences: Partial<import("@capacitor/preferences").PreferencesPlugin>,
 *   AdMob: Partial<import("@capacitor-community/admob").AdMobPlugin>,
 *   NativePurchases: Partial<import("@capgo/native-purchases").NativePurchasesPlugin>,
 *   AppUpdate: Partial<import("@capawesome/capacitor-app-update").AppUpdatePlugin>,
 *   Shell: ShellPlugin,
 *   OtherApps: Omit<OtherAppsPlugin, "addListener">,
 * }}
 */
const plugins = {
  App: { exitApp: nothing },
  Haptics: { vibrate: nothing },
  Preferences: {
    keys: async () => ({ keys: Object.keys(state.preferences) }),
    get: async ({ key }) => ({ value: state.preferences[key] ?? null }),
    set: async ({ key, value }) => void Object.assign(state.preferences, { [key]: value }),
    remove: async ({ key }) => void delete state.preferences[key],
  },
  AdMob: {
    initialize: nothing,
    requestConsentInfo: consent,
    showConsentForm() {
      state.consented = true;
      return consent();
    },
    showPrivacyOptionsForm: nothing,
    showBanner: () => setBanner(true),
    removeBanner: () => setBanner(false),
    prepareRewardVideoAd: async ({ adId }) => ({ adUnitId: adId }),
    async showRewardVideoAd() {
      const reward = { type: "coins", amount: 1 };
      if (state.watchesToTheEnd) emit(RewardAdPluginEvents.Rewarded, reward);
      emit(RewardAdPluginEvents.Dismissed);
      return state.watchesToTheEnd ? reward : new Promise(() => {});
    },
  },
  NativePurchases: {
    getProducts: async (options) => ({ products: options.productIdentifiers.map(product) }),
    getPurchases: async () => ({ purchases: state.purchases }),
    async purchaseProduct({ productIdentifier }) {
      const purchaseToken = `token-${productIdentifier}`;
      const ids = { productIdentifier, purchaseToken, transactionId: purchaseToken };
      const purchase = { ...ids, purchaseState: "1", purchaseDate: "", willCancel: null };
      state.purchases.push(purchase);
      return purchase;
    },
    async acknowledgePurchase({ purchaseToken }) {
      state.purchases = state.purchases.map((each) =>
        each.purchaseToken === purchaseToken ? { ...each, isAcknowledged: true } : each,
      );
    },
  },
  AppUpdate: {
    getAppUpdateInfo: async () => ({
      currentVersionName: "1",
      currentVersionCode: "1",
      availableVersionCode: "2",
      updateAvailability: AppUpdateAvailability.UPDATE_AVAILABLE,
      flexibleUpdateAllowed: true,
    }),
    async startFlexibleUpdate() {
      /** @type {import("@capawesome/capacitor-app-update").FlexibleUpdateState} */
      const progress = {
        installStatus: FlexibleUpdateInstallStatus.DOWNLOADING,
        bytesDownloaded: 3,
        totalBytesToDownload: 4,
      };
      emit("onFlexibleUpdateStateChange", progress);
      return { code: AppUpdateResultCode.OK };
    },
  },
  Shell: {
    describe: async () => ({ flavour: state.flavour, address: "https://example.org/games/" }),
    saveFile: async () => ({ saved: true }),
    share: nothing,
    orient: nothing,
    fillScreen: nothing,
  },
  OtherApps: {
    async start() {
      tone = setInterval(emit, 20, "sound", soundChunk());
    },
    stop: async () => clearInterval(tone),
    followSong: reportSong,
    allowControl() {
      state.allowsControl = true;
      return reportSong();
    },
    control({ action }) {
      state.playing = action !== "pause";
      return reportSong();
    },
  },
};

/** As `cli/app/flavours.py` has them. */
const LEFT_OUT = { release: ["OtherApps"], viz: ["AdMob", "NativePurchases", "AppUpdate"] };
const leftOut = Reflect.get(LEFT_OUT, state.flavour) ?? ["NativePurchases", "AppUpdate"];
const remember = () => sessionStorage.setItem(STATE_KEY, JSON.stringify(state));

const Capacitor = {
  PluginHeaders: Object.entries(plugins)
    .filter(([name]) => !leftOut.includes(name))
    .map(([name, methods]) => ({
      name,
      methods: [
        ...Object.keys(methods).map((method) => ({ name: method, rtype: "promise" })),
        { name: "addListener" },
        { name: "removeListener" },
      ],
    })),
  /** @type {(plugin: keyof typeof plugins, method: string, options: unknown) => unknown} */
  async nativePromise(plugin, method, options) {
    if (plugin !== "Preferences") state.log.push([`${plugin}.${method}`, options]);
    const answer = await Reflect.get(plugins[plugin], method)(options);
    remember();
    return answer;
  },
  /**
   * @param {string} _plugin
   * @param {string} method
   * @param {{eventName: string, callbackId: string}} options
   * @param {(data: unknown) => void} listener
   */
  nativeCallback(_plugin, method, { eventName, callbackId }, listener) {
    if (method === "removeListener") return listeners.delete(callbackId);
    listeners.set(String(++listenersAdded), { event: eventName, listener });
    return String(listenersAdded);
  },
};

Object.assign(window, { Capacitor, androidBridge: {}, phone: { state, emit } });
