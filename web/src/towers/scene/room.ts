import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
  Vector4,
  type Sphere,
} from "three";
import type { Shading } from "./shading";

const MOST_MATS = 8;
export const MAT_RADIUS = 74;
const TO_LAMP = new Vector3(-0.52, -0.5, 0.78).normalize();

const THEMES = {
  light: { pale: "#a9713f", deep: "#7c4a25", beyond: "#5d3a22", sky: 1.55, lamp: 2.15 },
  dark: { pale: "#74492a", deep: "#4a2a16", beyond: "#150e0a", sky: 1.2, lamp: 2.3 },
};

export interface Mat {
  x: number;
  y: number;
  colour: Color;
}

const HEAD = /* glsl */ `
  uniform vec3 deepWood, beyond;
  uniform vec4 pool; // the middle of the lamp's light, and its two radii
  uniform vec2 matAt[${MOST_MATS}];
  uniform vec3 matColour[${MOST_MATS}];
  uniform int mats;
`;

// Planks and felt mats are all painted on one plane, so that no pixel is shaded twice.
const SURFACE = /* glsl */ `
  float pixel = length(fwidth(vWorld.xy));
  float across = vWorld.y / 170.0 + 0.3;
  float plank = floor(across);
  vec2 board = vec2(vWorld.x + 713.0 * plank, vWorld.y);
  vec4 wave = noiseAt(vec2(0.0035 * board.x, 0.02 * board.y));
  float line = 0.085 * board.y + 2.6 * wave.x;
  vec4 fibre = noiseAt(vec2(0.012 * board.x, 7.0 * line));
  float year = fract(line);
  float ring = smoothstep(0.1, 0.8, year) * smoothstep(1.0, 0.8, year) - 0.45;
  float late = 0.45 + 0.3 * sin(2.4 * plank) * 0.6 + 0.5 * wave.y
    + 0.3 * ring * smoothstep(9.0, 1.5, pixel) + 0.45 * fibre.x * smoothstep(5.0, 0.5, pixel);
  diffuseColor.rgb = mix(diffuseColor.rgb, deepWood, clamp(late, 0.0, 1.0));
  float toSeam = 170.0 * (0.5 - abs(fract(across) - 0.5));
  diffuseColor.rgb *= 1.0 - 0.5 * smoothstep(0.6 + pixel, 0.0, toSeam) / (1.0 + 0.3 * pixel);

  vec2 fromMat = vec2(1e4);
  vec3 felt = vec3(0.0);
  for (int index = 0; index < mats; index++) {
    vec2 offset = vWorld.xy - matAt[index];
    if (dot(offset, offset) < dot(fromMat, fromMat)) {
      fromMat = offset;
      felt = matColour[index];
    }
  }
  float toRim = length(fromMat) - ${MAT_RADIUS}.0;
  if (toRim < 6.0) {
    float soft = 0.4 * pixel;
    diffuseColor.rgb *= 0.55 + 0.45 * smoothstep(-2.0, 4.0, length(fromMat - 1.2) - ${MAT_RADIUS}.0);
    felt *= 1.0 + 0.22 * noiseAt(1.3 * vWorld.xy).z * smoothstep(3.0, 0.3, pixel);
    felt *= 0.7 + 0.3 * smoothstep(0.0, -2.5, toRim);
    float stitch = smoothstep(0.45 + soft, 0.45 - soft, abs(toRim + 6.0))
      * smoothstep(-0.6, -0.2, sin(56.0 * atan(fromMat.y, fromMat.x)));
    felt = mix(felt, vec3(0.8, 0.7, 0.52), 0.7 * stitch);
    diffuseColor.rgb = mix(diffuseColor.rgb, felt, smoothstep(soft, -soft, toRim));
  }
  diffuseColor.rgb *= 1.0 - 0.35 * underHand();
`;

const FALLOFF = /* glsl */ `
  float far = smoothstep(0.3, 1.0, length((vWorld.xy - pool.xy) / pool.zw));
  gl_FragColor.rgb = mix(gl_FragColor.rgb, beyond, far);
`;

/** The table, the felt mats on it, and the lamp above. */
export class Room extends Group {
  readonly beyond = new Color();
  private readonly sky = new HemisphereLight("#fff6ea", "#a07a58");
  private readonly lamp = new DirectionalLight("#fff1dc");
  private readonly top = new MeshLambertMaterial();
  private readonly uniforms = {
    deepWood: { value: new Color() },
    beyond: { value: this.beyond },
    pool: { value: new Vector4(0, 0, 1, 1) },
    matAt: { value: new Float32Array(2 * MOST_MATS) },
    matColour: { value: new Float32Array(3 * MOST_MATS) },
    mats: { value: 0 },
  };

  constructor(shading: Shading, shadowSide: number) {
    super();
    shading.patch(this.top, {
      name: "table",
      uniforms: this.uniforms,
      fragmentHead: HEAD,
      after: { color_fragment: SURFACE, opaque_fragment: FALLOFF },
    });
    const table = new Mesh(new PlaneGeometry(4400, 4400, 8, 8), this.top);
    table.receiveShadow = true;
    table.renderOrder = 1;
    this.sky.position.set(0.35, -0.1, 1);
    this.lamp.castShadow = true;
    this.lamp.shadow.mapSize.setScalar(shadowSide);
    this.lamp.shadow.intensity = 0.9;
    this.add(table, this.sky, this.lamp, this.lamp.target);
  }

  setTheme(isDark: boolean): void {
    const theme = THEMES[isDark ? "dark" : "light"];
    this.top.color.set(theme.pale);
    this.uniforms.deepWood.value.set(theme.deep);
    this.beyond.set(theme.beyond);
    this.sky.intensity = theme.sky;
    this.lamp.intensity = theme.lamp;
  }

  setMats(mats: Mat[]): void {
    const shown = mats.slice(0, MOST_MATS);
    this.uniforms.mats.value = shown.length;
    this.uniforms.matAt.value.set(shown.flatMap(({ x, y }) => [x, y]));
    this.uniforms.matColour.value.set(shown.flatMap(({ colour }) => colour.toArray()));
  }

  /** Lights everything inside `sphere`, with shadows as sharp as their map allows. */
  light({ center, radius }: Sphere): void {
    const { shadow } = this.lamp;
    const reach = radius + 90;
    this.lamp.target.position.copy(center);
    this.lamp.position.copy(center).addScaledVector(TO_LAMP, reach);
    shadow.camera.up.set(0, 0, 1);
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
    Object.assign(shadow.camera, { near: 0, far: 4 * reach }).updateProjectionMatrix();
    const texel = (2 * reach) / shadow.mapSize.x;
    shadow.radius = Math.max(1.5, 1.6 / texel);
    shadow.normalBias = 0.6 + texel;
    this.uniforms.pool.value.set(center.x, center.y, radius + 750, 0.5 * radius + 750);
  }
}
