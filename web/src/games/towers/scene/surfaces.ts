// Greyscale pictures of the table's planks and of a felt mat. Their colours come from the shader.
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RedFormat,
  RepeatWrapping,
} from "three";
import { randomFrom } from "./noise";

const PLANKS = 4;
const NOISE_SIDE = 256;

function greyscale(width: number, height: number, shade: (u: number, v: number) => number) {
  const bytes = new Uint8ClampedArray(width * height);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 255 * shade(((index % width) + 0.5) / width, Math.floor(index / width) / height);
  }
  const texture = new DataTexture(new Uint8Array(bytes.buffer), width, height, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** Smooth noise from -0.5 to 0.5, which repeats every `period` along x. */
function smoothNoise(): (x: number, y: number, period: number) => number {
  const values = Float32Array.from({ length: NOISE_SIDE ** 2 }, randomFrom("planks"));
  const at = (x: number, y: number) => values[(y & (NOISE_SIDE - 1)) * NOISE_SIDE + x] ?? 0;
  return (x, y, period) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const next = (column + 1) % period;
    const across = MathUtils.smoothstep(x, column, column + 1);
    const near = MathUtils.lerp(at(column, row), at(next, row), across);
    const far = MathUtils.lerp(at(column, row + 1), at(next, row + 1), across);
    return MathUtils.lerp(near, far, MathUtils.smoothstep(y, row, row + 1)) - 0.5;
  };
}

export function plankTexture(): DataTexture {
  const noise = smoothNoise();
  return greyscale(128, 1024, (u, v) => {
    if ((PLANKS * v) % 1 < 0.006) return 0;
    const plank = Math.floor(PLANKS * v);
    const line = 52 * v + 3.4 * noise(4 * u, 11 * v + 9 * plank, 4);
    const ring = (line - Math.floor(line)) ** 2;
    const fibre = noise(12 * u, 8 * line, 12);
    const patch = noise(3 * u, 16 * v + 31 * plank, 3);
    return 0.68 + 0.09 * Math.sin(2.4 * plank) - 0.22 * ring + 0.3 * fibre + 0.3 * patch;
  });
}

/** Felt is a middle grey, and its stitches are white. */
export function feltTexture(): DataTexture {
  const random = randomFrom("felt");
  return greyscale(256, 256, (u, v) => {
    const radius = 2 * Math.hypot(u - 0.5, v - 0.5);
    const felt = 0.46 + 0.06 * random() - 0.25 * MathUtils.smoothstep(radius, 0.95, 1);
    const onSeam = 1 - MathUtils.smoothstep(Math.abs(radius - 0.89), 0.003, 0.014);
    const isStitch = onSeam > 0 && Math.sin(48 * Math.atan2(v - 0.5, u - 0.5)) > -0.4;
    return isStitch ? MathUtils.lerp(felt, 1, onSeam) : felt;
  });
}
