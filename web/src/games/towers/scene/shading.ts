import { CanvasTexture, DataTexture, LinearFilter, RepeatWrapping, Vector4 } from "three";
import { randomFrom } from "./noise";

const NOISE_SIDE = 64;
const FOOTPRINT_SIDE = 256;

function noiseTexture(): DataTexture {
  const random = randomFrom("grain");
  const bytes = Uint8Array.from({ length: 4 * NOISE_SIDE ** 2 }, () => 256 * random());
  const texture = new DataTexture(bytes, NOISE_SIDE, NOISE_SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** `underHand()` is 1 where the held piece is straight above, and 0 elsewhere. */
export const UNDER_HAND = /* glsl */ `
  uniform sampler2D footprint;
  uniform vec4 hand; // x, y, the height of its middle, and the footprint's side or 0
  varying vec3 vWorld;

  float underHand() {
    if (hand.w == 0.0 || vWorld.z > hand.z) return 0.0;
    return textureLod(footprint, (vWorld.xy - hand.xy) / hand.w + 0.5, 0.0).r;
  }
`;

export const NOISE = /* glsl */ `
  uniform sampler2D noise;

  vec4 noiseAt(vec2 point) {
    vec2 within = fract(point);
    vec2 eased = floor(point) + within * within * (3.0 - 2.0 * within);
    return textureLod(noise, (eased + 0.5) / ${NOISE_SIDE}.0, 0.0) - 0.5;
  }
`;

/**
 * The uniforms that all materials share: noise for the grain, and the shadow below the held piece.
 */
export class Shading {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    width: FOOTPRINT_SIDE,
    height: FOOTPRINT_SIDE,
  });
  readonly uniforms = {
    noise: { value: noiseTexture() },
    footprint: { value: new CanvasTexture(this.canvas) },
    hand: { value: new Vector4(0, 0, 0, 0) },
  };

  constructor() {
    this.uniforms.footprint.value.generateMipmaps = false;
    this.uniforms.footprint.value.minFilter = LinearFilter;
  }

  /**
   * Sets the shadow's shape. `silhouette` is centred on the origin, and at most `width` mm across.
   */
  shapeFootprint(silhouette: Path2D, width: number): void {
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return;
    const side = 1.1 * width;
    const scale = FOOTPRINT_SIDE / side;
    context.resetTransform();
    context.fillStyle = "#000";
    context.fillRect(0, 0, FOOTPRINT_SIDE, FOOTPRINT_SIDE);
    context.setTransform(scale, 0, 0, -scale, FOOTPRINT_SIDE / 2, FOOTPRINT_SIDE / 2);
    context.fillStyle = "#fff";
    context.fill(silhouette);
    this.uniforms.footprint.value.needsUpdate = true;
    this.uniforms.hand.value.w = side;
  }

  moveFootprint(x: number, y: number, z: number): void {
    this.uniforms.hand.value.setX(x).setY(y).setZ(z);
  }

  hideFootprint(): void {
    this.uniforms.hand.value.w = 0;
  }
}
