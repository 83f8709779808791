import {
  Box3,
  CircleGeometry,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  PlaneGeometry,
  Sphere,
  Vector3,
  type IUniform,
} from "three";
import { groundMaterial, onScreen } from "./ground";
import type { Shading } from "./shading";
import { feltTexture, plankTexture } from "./surfaces";

export const MAT_RADIUS = 58;
const TO_LAMP = new Vector3(-0.28, -0.7, 0.72).normalize();
const TABLE_SIDE = 4000;
const PLANK_PICTURE = { length: 1100, width: 620 };

const THEMES = {
  light: { planks: ["#51301a", "#805230", "#a8733f"], beyond: "#452b1a", sky: 1.6 },
  dark: { planks: ["#2c190d", "#52331d", "#74492a"], beyond: "#120c08", sky: 1.3 },
} as const;

export interface Mat {
  x: number;
  y: number;
  colour: string;
}

function tabletop(): PlaneGeometry {
  const geometry = new PlaneGeometry(TABLE_SIDE, TABLE_SIDE, 8, 8).translate(0, 0, -1);
  const [position, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  for (let index = 0; index < uv.count; index++) {
    uv.setXY(
      index,
      position.getX(index) / PLANK_PICTURE.length,
      position.getY(index) / PLANK_PICTURE.width,
    );
  }
  return geometry;
}

/** The table, the felt mats on it, and the lamp above. */
export class Room extends Group {
  readonly beyond = new Color();
  private readonly sky = new HemisphereLight("#fff6ea", "#c7a583");
  private readonly lamp = new DirectionalLight("#fff1dc", 2.5);
  private readonly uniforms = {
    beyond: { value: new Vector3() },
    pool: { value: new Vector3(0, 0, 1) },
    penumbra: { value: 0 },
  };
  private readonly shared: Record<string, IUniform>;
  private readonly top: ReturnType<typeof groundMaterial>;
  private readonly felt = feltTexture();
  private readonly mats: { mesh: Mesh; tint: Room["top"]["tint"] }[] = [];

  constructor(shading: Shading, isSoftware: boolean) {
    super();
    this.shared = { ...shading.uniforms, ...this.uniforms };
    const planks = plankTexture();
    planks.anisotropy = this.felt.anisotropy = isSoftware ? 1 : 8;
    this.top = groundMaterial(planks, this.shared);
    // The table is drawn last, so that the pixels hidden by pieces are not shaded.
    const table = Object.assign(new Mesh(tabletop(), this.top.material), { renderOrder: 1 });
    this.sky.position.set(0.5, 0, 1);
    this.lamp.castShadow = true;
    this.lamp.shadow.mapSize.setScalar(isSoftware ? 1024 : 2048);
    this.lamp.shadow.intensity = 0.85;
    this.add(table, this.sky, this.lamp, this.lamp.target);
  }

  setTheme(isDark: boolean): void {
    const { planks, beyond, sky } = THEMES[isDark ? "dark" : "light"];
    this.top.tint(planks[0], planks[1], planks[2]);
    this.uniforms.beyond.value = onScreen(this.beyond.set(beyond));
    this.sky.intensity = sky;
  }

  setMats(mats: Mat[]): void {
    mats.forEach(({ x, y, colour }, index) => {
      const { mesh, tint } = (this.mats[index] ??= this.newMat());
      const felt = new Color(colour).lerp(new Color("#40403c"), 0.2).multiplyScalar(0.85);
      mesh.position.set(x, y, -0.1);
      tint("#000", felt, "#e9dab8");
    });
  }

  /** Lights everything in `boxes`, with shadows as sharp as their map allows. */
  light(boxes: Box3[]): void {
    const all = boxes.reduce((union, box) => union.union(box), new Box3());
    const { center, radius } = all.getBoundingSphere(new Sphere());
    const { shadow } = this.lamp;
    const reach = radius + 60;
    this.lamp.target.position.copy(center);
    this.lamp.position.copy(center).addScaledVector(TO_LAMP, reach);
    shadow.camera.up.set(0, 0, 1);
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
    Object.assign(shadow.camera, { near: 0, far: 4 * reach }).updateProjectionMatrix();
    const texel = (2 * reach) / shadow.mapSize.x;
    shadow.radius = Math.max(1.5, 1 / texel);
    shadow.normalBias = 0.6 + texel;
    this.uniforms.penumbra.value = 1.6 / shadow.mapSize.x;
    this.uniforms.pool.value.set(center.x, center.y, 1.3 * radius + 620);
  }

  private newMat() {
    const { material, tint } = groundMaterial(this.felt, this.shared);
    const mesh = new Mesh(new CircleGeometry(MAT_RADIUS, 64), material);
    this.add(mesh);
    return { mesh, tint };
  }
}
