// What the music is doing, for whatever draws to it. Importing this does not load the music.

/** @type {{bus: AudioNode, beats: () => Beat[]} | undefined} */
let source;
/** @type {{left: AnalyserNode, right: AnalyserNode} | undefined} */
let sides;

/**
 * @param {AudioNode} bus
 * @param {() => Beat[]} beats
 */
export function listenTo(bus, beats) {
  source = { bus, beats };
}

/**
 * An analyser on each side of any sound; a mono one is heard on both.
 * @param {AudioNode} sound
 */
export function analyse(sound) {
  const audio = sound.context;
  const stereo = new GainNode(audio, { channelCount: 2, channelCountMode: "explicit" });
  const splitter = sound.connect(stereo).connect(new ChannelSplitterNode(audio));
  const [left, right] = [0, 1].map((side) => {
    const analyser = new AnalyserNode(audio);
    splitter.connect(analyser, side);
    return analyser;
  });
  return { left, right };
}

/** The music's analysers, ahead of the output so that they stay stereo. None until it loads. */
export function musicSides() {
  sides ??= source && analyse(source.bus);
  return sides;
}

/** The beat that is being heard, or nothing in silence. `phase` runs from 0 to 1 through it. */
export function beatNow() {
  if (!source) return;
  const audio = /** @type {AudioContext} */ (source.bus.context);
  const now = audio.currentTime - (audio.outputLatency || 0);
  const heard = source.beats().filter(({ time }) => time <= now);
  const beat = heard.at(-1);
  if (!beat || now > beat.time + beat.seconds) return;
  const struck = heard.flatMap(({ drums }) => drums).filter(([, time]) => time <= now);
  /** Seconds since each of kick, snare and hat, if it was struck in about the last second. */
  const since = Object.fromEntries(struck.map(([drum, time]) => [drum, now - time]));
  const { inBar, seconds, feel } = beat;
  return { phase: (now - beat.time) / seconds, inBar, seconds, feel, since };
}
