import { Color, Matrix3, Mesh, MeshPhongMaterial, Vector3, type BufferGeometry } from "three";
import type { PieceInfo } from "../../../protocol";
import { BEVEL, DOTS, FINISHES, grainAxis, BAND_WIDTH, PAINT } from "./finish";
import { geometryOf } from "./geometry";
import { randomFrom } from "./noise";
import { NOISE, UNDER_HAND, type Shading } from "./shading";

export type PieceMesh = Mesh<BufferGeometry, MeshPhongMaterial>;

const float = (value: number) => value.toFixed(2);

const VERTEX_HEAD = /* glsl */ `
  attribute vec3 edge;
  uniform mat3 toLog;
  uniform vec3 heart;
  varying vec3 vLog, vLocal, vEdge, vWorld;
`;

const VERTEX = /* glsl */ `
  vLog = toLog * position + heart;
  vLocal = position;
  vEdge = edge;
  vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
`;

const HEAD = /* glsl */ `
  ${NOISE}
  ${UNDER_HAND}
  uniform vec3 darkWood, paint;
  uniform vec3 kind; // varnish, band, dots
  uniform float isHeld;
  varying vec3 vLog, vLocal, vEdge;
`;

// The grain is that of a log along the x axis, with growth rings around it and flecks along it.
const GRAIN = /* glsl */ `
  float pixel = length(fwidth(vLocal));
  vec4 wave = noiseAt(vec2(vLog.x * 0.022, 0.07 * vLog.y + 0.05 * vLog.z));
  float radius = length(vLog.yz) + 3.2 * wave.x;
  float year = fract(0.27 * radius + 0.45 * sin(0.31 * radius));
  float ring = smoothstep(0.25, 0.85, year) * smoothstep(1.0, 0.85, year);
  float fleck = noiseAt(vec2(0.11 * vLog.x, 1.5 * vLog.y + 1.1 * vLog.z)).y;
  float late = mix(0.3, ring, smoothstep(4.0, 0.8, pixel)) * (0.5 + 0.5 * wave.y);
  late += 0.4 * fleck * smoothstep(2.2, 0.3, pixel) + 0.35 * wave.z + 0.1;
  diffuseColor.rgb = mix(diffuseColor.rgb, darkWood, clamp(late, 0.0, 1.0));

  float toBand = abs(vLocal.z) - ${float(BAND_WIDTH / 2)};
  vec3 inCell = fract(vLocal / ${float(DOTS.spacing)}) - 0.5;
  float toDot = length(inCell) * ${float(DOTS.spacing)} - ${float(DOTS.radius)};
  vec2 marks = kind.yz * smoothstep(0.35 * pixel, -0.35 * pixel, vec2(toBand, toDot));
  diffuseColor.rgb = mix(diffuseColor.rgb, paint, 0.9 * (marks.x + marks.y));
`;

// Edges are rounded by bending the normal, because the mesh itself must match the collider.
const SANDING = /* glsl */ `
  vec3 nearEdge = 1.0 - smoothstep(0.0, max(${float(BEVEL)}, 0.9 * pixel), vEdge);
  vec3 alongX = dFdx(-vViewPosition);
  vec3 acrossX = cross(dFdy(-vViewPosition), normal);
  vec3 slope = dot(nearEdge, dFdx(vEdge)) * acrossX
    + dot(nearEdge, dFdy(vEdge)) * cross(normal, alongX);
  float span = dot(alongX, acrossX);
  if (abs(span) > 1e-7) normal = normalize(normal - 1.1 * slope / span);
  vec3 upwards = viewMatrix[2].xyz;
  float facesUp = dot(normal, upwards);
  diffuseColor.rgb *= 1.0 - 0.5 * (1.0 - isHeld) * underHand() * smoothstep(0.02, 0.3, facesUp);
  diffuseColor.rgb *= 0.75 + 0.25 * smoothstep(0.0, 7.0, vWorld.z);
`;

const VARNISH = /* glsl */ `
  vec3 toEye = normalize(vViewPosition);
  vec3 mirrored = reflect(-toEye, normal);
  float glancing = pow(1.0 - saturate(dot(toEye, normal)), 3.0);
  float sky = smoothstep(-0.1, 0.7, dot(mirrored, upwards));
  float window = smoothstep(0.86, 0.95, dot(mirrored, normalize(vec3(0.8, 0.45, 0.3))));
  totalEmissiveRadiance += kind.x * (sky * (0.015 + 0.4 * glancing) + 0.16 * window);
`;

export function pieceMesh(piece: PieceInfo, shading: Shading, isHeld = false): PieceMesh {
  const finish = FINISHES[piece.colour];
  const random = randomFrom(piece.id);
  const tone = new Color(finish.light).lerp(new Color(finish.dark), 0.3 * random());
  const material = new MeshPhongMaterial({
    color: tone,
    specular: finish.isVarnished ? "#4a4a4a" : "#1c1a16",
    shininess: finish.isVarnished ? 130 : 14,
  });
  const heart = new Vector3(900 * random(), 80 * (random() - 0.5), 25 + 30 * random());
  const kind = [finish.isVarnished, piece.colour === "red", piece.colour === "green"].map(Number);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, shading.uniforms, {
      darkWood: { value: new Color(finish.dark) },
      paint: { value: new Color(PAINT) },
      kind: { value: kind },
      isHeld: { value: Number(isHeld) },
      toLog: { value: logAxes(grainAxis(piece)) },
      heart: { value: heart },
    });
    shader.vertexShader = extend(shader.vertexShader, {
      common: VERTEX_HEAD,
      begin_vertex: VERTEX,
    });
    shader.fragmentShader = extend(shader.fragmentShader, {
      common: HEAD,
      color_fragment: GRAIN,
      normal_fragment_maps: SANDING,
      emissivemap_fragment: VARNISH,
    });
  };
  const mesh = new Mesh(geometryOf(piece), material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Returns a matrix that maps `axis` to x, slightly skewed so that the grain looks natural. */
function logAxes(axis: number): Matrix3 {
  const column = (source: number) => {
    const along = (source - axis + 3) % 3;
    return along ? [0, Number(along === 1), Number(along === 2)] : [1, 0.05, 0.08];
  };
  return new Matrix3().fromArray([0, 1, 2].flatMap(column));
}

/** Adds code to one of three.js's shaders, after the chunks named. */
function extend(source: string, after: Record<string, string>): string {
  return Object.entries(after).reduce((text, [chunk, code]) => {
    const line = `#include <${chunk}>`;
    if (!text.includes(line)) throw new Error(`three.js has no shader chunk ${chunk}`);
    return text.replace(line, `${line}\n${code}\n`);
  }, source);
}
