import { setting } from "./storage";

export const muted = setting("muted", false);

/** `pitch` is in hertz, `volume` from 0 to 1, and times are in seconds. */
export interface Note {
  pitch: number;
  length: number;
  volume?: number;
  delay?: number;
  wave?: OscillatorType;
}

/** How long an audio context may take to start after a tap. */
const WAKING_MS = 500;

let context: AudioContext | undefined;
let wokenAt = -Infinity;

/**
 * Safari starts sound only during a tap or a key press, and stops it whenever the screen locks or
 * a call comes in. So every tap starts it again.
 */
export function wakeSoundOnTaps(): void {
  const wake = () => {
    const output = currentContext();
    if (!output || output.state === "running") return;
    wokenAt = performance.now();
    resume(output);
  };
  // Listen before a button's handler, so that it can play a sound, and after, in case it unmuted.
  for (const capture of [true, false]) addEventListener("click", wake, { capture });
  for (const type of ["touchend", "keydown"]) addEventListener(type, wake, { capture: true });
}

/** Returns the page's audio context, or null if it is muted or the user has not yet interacted. */
function currentContext(): AudioContext | null {
  if (muted.peek() || typeof AudioContext === "undefined") return null;
  if (!navigator.userActivation.hasBeenActive) return null;
  if (!context || context.state === "closed") {
    context = new AudioContext();
    wokenAt = performance.now();
  }
  return context;
}

function resume(stopped: AudioContext): void {
  // The browser refuses this during a phone call, for example. The next tap tries again.
  stopped.resume().catch(() => {});
}

/**
 * Returns the audio context to play in, or null if muted or if the browser does not allow sound.
 */
export function audio(): AudioContext | null {
  const output = currentContext();
  if (!output || output.state === "running" || performance.now() - wokenAt < WAKING_MS)
    return output;
  // Notes given to a stopped context would pile up, and all sound at the next tap.
  resume(output);
  return null;
}

/** Plays each note with a quick attack and an exponential decay. */
export function playNotes(notes: readonly Note[]): void {
  const output = audio();
  if (!output) return;
  for (const { pitch, length, volume = 0.12, delay = 0, wave = "sine" } of notes) {
    const start = output.currentTime + delay;
    const tone = new OscillatorNode(output, { frequency: pitch, type: wave });
    const envelope = new GainNode(output, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(output.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

function tune(pitches: number[], step: number, length: number, volume?: number): Note[] {
  return pitches.map((pitch, index) => ({ pitch, length, volume, delay: index * step }));
}

const SOUNDS = {
  turn: tune([587, 880], 0.11, 0.5),
  tap: tune([520], 0, 0.07),
  gem: tune([2093, 3136], 0.03, 0.22, 0.05),
  coin: tune([1319, 1760], 0.07, 0.3, 0.07),
  bean: tune([740, 620], 0.05, 0.06),
  refused: tune([220, 185], 0.09, 0.18),
  chat: tune([988], 0, 0.2, 0.06),
  win: tune([523, 659, 784, 1047], 0.13, 0.8),
  end: tune([523, 440, 392], 0.17, 0.7),
};

export function playSound(name: keyof typeof SOUNDS): void {
  playNotes(SOUNDS[name]);
}
