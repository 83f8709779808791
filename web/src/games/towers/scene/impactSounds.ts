import { audio } from "../../../lib/sound";
import type { Pieces } from "./geometry";
import type { Impact } from "./motion";

const MOST_SOUNDS = 60;
// A wooden bar rings at these multiples of its lowest note, each softer and shorter than the last.
const OVERTONES = [1, 2.76, 5.4];
const SOUND_SECONDS = 0.12;

let sample: AudioBuffer | undefined;

function impactSample({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(SOUND_SECONDS * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0).map((_, index) => {
    const time = index / sampleRate;
    const ring = (ratio: number) =>
      (Math.sin(2 * Math.PI * 800 * ratio * time) * Math.exp(-70 * time * ratio ** 0.7)) / ratio;
    const click = (Math.random() - 0.5) * Math.exp(-450 * time);
    return 0.5 * OVERTONES.reduce((sum, ratio) => sum + ring(ratio), click);
  });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Plays the impacts, at a lower pitch for heavier pieces. Returns a function that stops them. */
export function playImpactSounds(impacts: Impact[], pieces: Pieces, pitch: number): () => void {
  const output = audio();
  if (!output) return () => undefined;
  sample ??= impactSample(output);
  const limiter = new DynamicsCompressorNode(output);
  limiter.connect(output.destination);
  const loudest = impacts.toSorted((first, second) => second.force - first.force);
  for (const { seconds, piece, force } of loudest.slice(0, MOST_SOUNDS)) {
    const grams = pieces.get(piece)?.mass ?? 10;
    const playbackRate = pitch * (12 / grams) ** 0.28 * (0.93 + 0.14 * Math.random());
    const source = new AudioBufferSourceNode(output, { buffer: sample, playbackRate });
    source.connect(new GainNode(output, { gain: 0.6 * Math.sqrt(force) })).connect(limiter);
    source.start(output.currentTime + seconds + 0.02 * Math.random());
  }
  return () => limiter.disconnect();
}
