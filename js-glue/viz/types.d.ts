/** As `ui.viz.visualizers.scene` writes it. */
interface VizScene {
  name: string;
  settings: Record<string, number>;
  /** For a speed: how much of itself the loudest music adds to it. */
  surges: Record<string, number>;
  calm: boolean;
  /** Whether Python is showing the number of points in view. */
  counting: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: numbers, vectors and arrays, as each shader declares
type Uniforms = Record<string, any>;

interface VizPass {
  vertex: string;
  fragment: string;
  quads(uniforms: Uniforms): number;
  /** Whether its near parts hide its far ones. */
  solid?: boolean;
}

/** Moves a camera on by some seconds, and answers with more uniforms. */
type Pilot = (seconds: number, uniforms: Uniforms, swell: (pitch: number) => number) => Uniforms;

interface VizShader {
  passes: VizPass[];
  /** The half-life of what is drawn, in ms, if it is not the setting called `trail`. */
  trail?: number;
  pilot?: () => Pilot;
}

type Sides = Record<
  "left" | "right",
  Pick<AnalyserNode, "fftSize" | "smoothingTimeConstant" | "context"> &
    Pick<AnalyserNode, "getFloatTimeDomainData" | "getFloatFrequencyData">
>;
