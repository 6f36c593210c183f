/** `sound.instruments.voice.Voice`, which says what each field means. */
interface Voice {
  wave: import("./waves.js").Wave;
  gain: number;
  ratio: number;
  hertz: number;
  cents: number;
  pan: number;
  delay: number;
  envelope: [attack: number, decay: number, sustain: number, release: number];
  filter: [type: BiquadFilterType, hertz: number, q: number, from: number, seconds: number] | null;
  bend: [semitones: number, seconds: number] | null;
  vibrato: [cents: number, hertz: number] | null;
  ring: [ratio: number, depth: number, seconds: number] | null;
}

/** `sound.score.Channel`. */
interface Channel {
  name: string;
  voices: Voice[];
  gains: number[];
  echo: number;
  room: number;
  drive: number;
  drifts: boolean;
  drum: string;
}

/** `sound.score.Played`. */
type Played = [
  offset: number,
  beats: number,
  channel: number,
  pitch: number,
  strength: number,
  pan: number,
  slide: number,
];

/** `sound.score.Score`. */
interface Score {
  tempos: [calm: number, top: number];
  beats_per_bar: number;
  channels: Channel[];
  sections: Record<string, { feel: string; beats: Played[][] }>;
  form: string[];
  loop_from: number;
  echo: [beats: number, feedback: number, ping_pong: boolean];
  room_seconds: number;
}

/** A beat of the music, with its times on the audio clock. */
interface Beat {
  time: number;
  seconds: number;
  /** From 0. */
  inBar: number;
  feel: string;
  drums: [drum: string, time: number][];
}

interface Navigator {
  audioSession?: { type: "ambient" | "playback" | "play-and-record" };
}
