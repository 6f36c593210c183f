// See `ui/shell/recording.py`.

type RecordedCall = [service: string, method: string, ...values: unknown[]];

interface Answer {
  calls?: RecordedCall[];
  to?: string;
  place?: string;
  waits?: boolean;
}

interface RecordedStep {
  position: string;
  calls?: RecordedCall[];
  answers: [patterns: unknown[][][], answer: Answer][];
  game?: { link: string } | null;
}

interface Recording {
  entrances: Record<string, Answer>;
  steps: Record<string, RecordedStep>;
}

/** A signal, and the position in which it was made. */
type Heard = [position: string, name: string, value: unknown];

/** See `cli/site/recordings.py`. */
interface PlaybackPlan {
  opening: Record<"full" | "calm", string> | null;
  /** The keys in storage that a recording depends on. */
  saves: string[];
  /** The parameters in an address that rule a recording out. */
  switches: string[];
  /** Made before any recording is played. */
  prelude: RecordedCall[];
}
