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

let context: AudioContext | undefined;

/** Where to play a sound, or null when muted or before the browser allows it. */
export function audio(): AudioContext | null {
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (muted.peek() || !isAllowed || typeof AudioContext === "undefined") return null;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  return context;
}

/** Strikes each note and lets it die away. */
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
