import {
  Color,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  Vector3,
  type IUniform,
  type Texture,
} from "three";
import { UNDER_HAND } from "./shading";

const VERTEX = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  uniform vec3 pool; // the middle of the lamp's light, and its radius
  varying vec3 vWorld;
  varying vec2 vUv, vFromPool;
  void main() {
    vec4 worldPosition = modelMatrix * vec4(position, 1.0);
    vWorld = worldPosition.xyz;
    vUv = uv;
    vFromPool = (vWorld.xy - pool.xy) / pool.z;
    vDirectionalShadowCoord[0] = directionalShadowMatrix[0] * worldPosition;
    gl_Position = projectionMatrix * viewMatrix * worldPosition;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D picture;
  uniform sampler2DShadow directionalShadowMap[1];
  uniform vec3 low, middle, high, beyond;
  uniform float penumbra;
  varying vec4 vDirectionalShadowCoord[1];
  varying vec2 vUv, vFromPool;
  ${UNDER_HAND}

  float lampAt(float x, float y) {
    vec3 at = vDirectionalShadowCoord[0].xyz + penumbra * vec3(x, y, -2.0);
    return texture(directionalShadowMap[0], min(at, 1.0));
  }

  void main() {
    float grey = 2.0 * texture(picture, vUv).r;
    vec3 colour = grey < 1.0 ? mix(low, middle, grey) : mix(middle, high, grey - 1.0);
    float lamp = lampAt(-0.9, -0.4) + lampAt(0.4, -0.9) + lampAt(0.9, 0.4) + lampAt(-0.4, 0.9);
    colour *= (0.62 + 0.095 * lamp) * (1.0 - 0.25 * underHand());
    float near = max(0.0, 1.0 - dot(vFromPool, vFromPool));
    gl_FragColor = vec4(mix(beyond, colour, near * near), 1.0);
  }
`;

/** Converts a colour to sRGB, for a shader that does no conversion itself. */
export function onScreen(colour: Color | string): Vector3 {
  return new Vector3().setFromColor(new Color(colour).convertLinearToSRGB());
}

/**
 * Returns the material of a flat, lit surface. The greys of `picture` map to the colours `low`,
 * `middle` and `high`. It has its own shader because it covers most of the screen, where three.js's
 * lighting would triple the cost of a frame.
 */
export function groundMaterial(picture: Texture, shared: Record<string, IUniform>) {
  const tones = {
    low: { value: new Vector3() },
    middle: { value: new Vector3() },
    high: { value: new Vector3() },
  };
  const uniforms = {
    ...UniformsUtils.clone(UniformsLib.lights),
    ...shared,
    ...tones,
    picture: { value: picture },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    lights: true,
  });
  const tint = (low: Color | string, middle: Color | string, high: Color | string) => {
    tones.low.value = onScreen(low);
    tones.middle.value = onScreen(middle);
    tones.high.value = onScreen(high);
  };
  return { material, tint };
}
