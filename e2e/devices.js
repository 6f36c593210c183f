// Stand-ins for what a headless browser lacks: phone calls, a lock screen, a microphone and so on.

/** The newest audio context. A phone call stops it, and it cannot be resumed until the call ends. */
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
  }
  get state() {
    return this.interrupted ? "interrupted" : super.state;
  }
  async takeCall() {
    this.interrupted = this.inCall = true;
    await this.suspend();
  }
  async resume() {
    if (this.inCall) throw new DOMException("", "InvalidStateError");
    await super.resume();
    this.interrupted = false;
  }
};

let queuedUntil = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (when = 0) {
  queuedUntil = Math.max(queuedUntil, when);
  start.call(this, when);
};
/** Seconds until the last note that has been queued. */
window.ahead = () => queuedUntil - window.audio.currentTime;

window.hide = (hidden) => {
  const visibilityState = hidden ? "hidden" : "visible";
  for (const [name, value] of Object.entries({ hidden, visibilityState })) {
    Object.defineProperty(document, name, { value, configurable: true });
  }
  document.dispatchEvent(new Event("visibilitychange"));
};

navigator.audioSession = { type: "auto" };

window.lockScreenButtons = {};
navigator.mediaSession.setActionHandler = (action, press) => {
  window.lockScreenButtons[action] = press;
};

window.wakeLocks = new Set();
navigator.wakeLock.request = async () => {
  const lock = { release: () => window.wakeLocks.delete(lock) };
  window.wakeLocks.add(lock);
  return lock;
};

/** Requests for a microphone or a tab, which the test answers. What is allowed is a tone. */
window.prompts = [];
for (const method of ["getUserMedia", "getDisplayMedia"]) {
  navigator.mediaDevices[method] = (wanted) =>
    new Promise((allow, refuse) => {
      const prompt = {
        refuse: () => refuse(new DOMException("", "NotAllowedError")),
        allow: () => share([tone(), ...(wanted.video ? [picture()] : [])]),
        allowWithoutSound: () => share([picture()]),
      };
      function share(tracks) {
        prompt.tracks = tracks;
        allow(new MediaStream(tracks));
      }
      window.prompts.push(prompt);
    });
}

function tone() {
  const audio = new (Object.getPrototypeOf(AudioContext))();
  const [wave, out] = [audio.createOscillator(), audio.createMediaStreamDestination()];
  wave.connect(new GainNode(audio, { gain: 0.1 })).connect(out);
  wave.start();
  return out.stream.getTracks()[0];
}

function picture() {
  return document.createElement("canvas").captureStream().getTracks()[0];
}
