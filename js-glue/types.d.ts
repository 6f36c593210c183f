/** What the build writes into each page, for the first script to read. */
interface BootPlan {
  page: string;
  /** The page's glue module, or null on a page without Python. */
  entry: string | null;
  offline: string;
  /** The Android app's glue, which the web edition does not have. */
  native: string | null;
  runtime: string;
  abi: object;
  pyscript: string;
  snapshotWorker: string;
  oracleWorker: string;
  wasm: Download;
  stdlib: Download;
  app: Download;
  packs: Record<string, string>;
  /** On the Workshop's page. */
  sandbox?: Record<"worker" | "library" | "core" | "wasm", string>;
  /** Pyodide's and PyScript's scripts, to preload. */
  modules: string[];
  playback: PlaybackPlan | null;
  look: LookPlan;
  /** On the landing page: the parameters that send a link on to ByteFall. */
  switches: string[];
  /** Whether to fetch the runtime at once. */
  wantsRuntime: boolean;
}

/** See `first_paint_plan` in `cli/site/look/sheets.py`. */
interface LookPlan {
  names: Record<string, string[]>;
  contrasts: string[];
  seasons: Record<string, string>;
  calendar: [monthAndDay: number, season: string][];
}

interface Download {
  url: string;
  /** Once any transfer encoding is undone. */
  bytes: number;
}

type FailureReason = "download" | "browser" | "error";

/** What the first script hands to the modules that follow it. */
interface Boot {
  plan: BootPlan;
  /** The address of the site's folder. */
  site: string;
  /** Starts every storage key, cache and lock, since other sites share the origin. */
  prefix: string;
  responses: Record<"wasm" | "stdlib" | "app", Promise<Response>>;
  /** These two only on a page with Python. */
  wasm?: Promise<WebAssembly.Module>;
  snapshot?: Promise<{ file: Promise<ArrayBuffer> } | null>;
  fail(reason: FailureReason, detail?: unknown): void;
  /** On a first visit: the tutorial's recorded opening, packed. */
  opening?: Promise<unknown[] | undefined>;
  /** A recording now takes the input. */
  playing(): void;
  ready(): void;
  /** Only inside the Android app. */
  native?: Promise<Native>;
}

/** Tells Python that something happened. */
type Signal = (name: string, value?: unknown) => void;

/** Calls a service's method, as a message from Python would. */
type Call = (service: string, method: string, ...values: unknown[]) => void;

// biome-ignore lint/suspicious/noExplicitAny: JSON, typed by the method that receives it
type FromPython = any;

/** A browser service. Python calls its methods by name; `rendered` runs after each new view. */
type Service = Record<string, (...values: FromPython[]) => unknown>;

type ServiceMaker = (signal: Signal, call: Call) => Service;

interface Window {
  boot: Boot;
  gameState(): unknown;
}

declare const EDITION: "web" | "test" | "release";

/** See `ui/shell/gamepad.py`. */
interface GamepadLayout {
  buttons: string[];
  stick: [low: string, high: string][];
  roles: Record<string, string>;
}

declare const GAMEPAD: GamepadLayout;

declare const PRECACHE: { url: string; revision: string | null }[];
