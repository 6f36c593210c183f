// What Python may ask of Google Play and AdMob, with each answer cut down to plain data.

import { Capacitor } from "@capacitor/core";
import {
  AdMob,
  BannerAdPluginEvents,
  BannerAdPosition,
  BannerAdSize,
  RewardAdPluginEvents,
} from "@capacitor-community/admob";
import {
  AppUpdate,
  AppUpdateAvailability,
  AppUpdateResultCode,
  FlexibleUpdateInstallStatus as Install,
} from "@capawesome/capacitor-app-update";
import { NativePurchases, PURCHASE_TYPE } from "@capgo/native-purchases";

const productType = PURCHASE_TYPE.INAPP;
const PURCHASED = "1";

/** @type {Partial<Record<Install, string>>} */
const UPDATE_STAGES = {
  [Install.PENDING]: "downloading",
  [Install.DOWNLOADING]: "downloading",
  [Install.DOWNLOADED]: "downloaded",
  [Install.INSTALLING]: "none",
  [Install.INSTALLED]: "none",
};

/** @param {import("@capgo/native-purchases").Transaction} purchase */
const order = (purchase) => ({
  product: purchase.productIdentifier,
  token: purchase.purchaseToken ?? purchase.transactionId,
  paid: purchase.purchaseState === PURCHASED,
  acknowledged: purchase.isAcknowledged ?? false,
});

/** @param {import("@capacitor-community/admob").AdmobConsentInfo} info */
const consent = (info) => ({
  status: info.status,
  allows_ads: info.canRequestAds,
  can_be_changed: info.privacyOptionsRequirementStatus === "REQUIRED",
});

export const requests = {
  orders: async () => (await NativePurchases.getPurchases({ productType })).purchases.map(order),
  /** @param {string[]} productIdentifiers */
  async prices(productIdentifiers) {
    const { products } = await NativePurchases.getProducts({ productIdentifiers, productType });
    return Object.fromEntries(products.map((each) => [each.identifier, each.priceString]));
  },
  /** @param {string} productIdentifier */
  async buy(productIdentifier) {
    const options = { productIdentifier, productType, autoAcknowledgePurchases: false };
    return order(await NativePurchases.purchaseProduct(options));
  },
  /** @param {string} purchaseToken */
  acknowledge: (purchaseToken) => NativePurchases.acknowledgePurchase({ purchaseToken }),
  /** @param {string} purchaseToken */
  consume: (purchaseToken) => NativePurchases.consumePurchase({ purchaseToken }),

  consent: () => AdMob.requestConsentInfo().then(consent),
  consentForm: () => AdMob.showConsentForm().then(consent),
  privacyOptions: () => AdMob.showPrivacyOptionsForm(),
  startAds: () => AdMob.initialize(),
  /** @param {string} adId */
  showBanner: (adId) =>
    AdMob.showBanner({
      adId,
      adSize: BannerAdSize.ADAPTIVE_BANNER,
      position: BannerAdPosition.TOP_CENTER,
    }),
  removeBanner: () => AdMob.removeBanner(),
  /** @param {string} adId */
  loadRewarded: (adId) => AdMob.prepareRewardVideoAd({ adId, immersiveMode: true }),
  /** Answers when the ad closes. The plugin's own promise never settles for one closed early. */
  showRewarded() {
    /** @type {Promise<Listening>[]} */
    const listening = [];
    return new Promise((closed, failed) => {
      listening.push(
        AdMob.addListener(RewardAdPluginEvents.Dismissed, () => closed(null)),
        AdMob.addListener(RewardAdPluginEvents.FailedToShow, failed),
      );
      AdMob.showRewardVideoAd().catch(failed);
    }).finally(() => Promise.all(listening.map(async (each) => (await each).remove())));
  },

  async update() {
    const info = await AppUpdate.getAppUpdateInfo();
    const offered = info.updateAvailability === AppUpdateAvailability.UPDATE_AVAILABLE;
    const idle = offered && info.flexibleUpdateAllowed ? "offered" : "none";
    const stage = UPDATE_STAGES[info.installStatus ?? Install.UNKNOWN] ?? idle;
    return [stage, Number(info.availableVersionCode ?? 0)];
  },
  /** Whether the player accepted. */
  async startUpdate() {
    // Each answer from Google Play opens its sheet only once.
    await AppUpdate.getAppUpdateInfo();
    const { code } = await AppUpdate.startFlexibleUpdate();
    if (code > AppUpdateResultCode.CANCELED) throw new Error(AppUpdateResultCode[code]);
    return code === AppUpdateResultCode.OK;
  },
  installUpdate: () => AppUpdate.completeFlexibleUpdate(),
};

/** @param {Signal} signal */
export function passOnEvents(signal) {
  const { SizeChanged, FailedToLoad } = BannerAdPluginEvents;
  AdMob.addListener(SizeChanged, ({ height }) => signal("banner-height", height));
  AdMob.addListener(FailedToLoad, ({ code, message }) => signal("banner-failed", [code, message]));
  AdMob.addListener(RewardAdPluginEvents.Rewarded, () => signal("rewarded"));
  if (!Capacitor.isPluginAvailable("AppUpdate")) return;
  AppUpdate.addListener("onFlexibleUpdateStateChange", (state) => {
    const stage = UPDATE_STAGES[state.installStatus] ?? "offered";
    signal("update-progress", [stage, state.bytesDownloaded ?? 0, state.totalBytesToDownload ?? 0]);
  });
}
