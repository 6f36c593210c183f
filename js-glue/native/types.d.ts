/** `app/native/base/java/ShellPlugin.java`: what a browser does and a WebView does not. */
interface ShellPlugin {
  /** `address` is the public site, which shared links lead to. */
  describe(): Promise<{ flavour: string; address: string }>;
  saveFile(options: { name: string; text: string }): Promise<{ saved: boolean }>;
  share(options: { text: string }): Promise<void>;
  /** `any` follows the phone, unless its owner has turned rotation off. */
  orient(options: { way: "upright" | "any" | "sideways" }): Promise<void>;
  /** Keeps the screen awake and lets it turn, or goes back to portrait. */
  fillScreen(options: { on: boolean }): Promise<void>;
}

/** 16-bit stereo samples, left and right in turn, in base64. */
interface SoundChunk {
  samples: string;
  rate: number;
}

/** The title is empty when no app has a song. */
interface OtherSong {
  allowed: boolean;
  title: string;
  artist: string;
  playing: boolean;
}

/** `app/native/listening/java/OtherAppsPlugin.java`. */
interface OtherAppsPlugin {
  /** Rejects with the code `NoPermission` or `NotAllowedError` when the player refuses. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** Answers with a `song` event, and another at each change. */
  followSong(): Promise<void>;
  /** Opens the page of Android's settings where the player can allow `followSong`. */
  allowControl(): Promise<void>;
  control(options: { action: string }): Promise<void>;
  addListener(event: "sound", listener: (chunk: SoundChunk) => void): Promise<Listening>;
  addListener(event: "ended", listener: () => void): Promise<Listening>;
  addListener(event: "song", listener: (song: OtherSong) => void): Promise<Listening>;
}

type Listening = import("@capacitor/core").PluginListenerHandle;

/** What the Android app adds to a page. */
interface Native {
  /** Laid over the browser's `Surroundings`. */
  surroundings: { app: string; site: string };
  /** Each is laid over the browser's service of the same name. */
  services: Record<string, ServiceMaker>;
  hearOtherApps(line: import("../viz/inputs.js").Line): Promise<AudioNode>;
}
