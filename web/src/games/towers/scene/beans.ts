import {
  Color,
  Group,
  InstancedMesh,
  LatheGeometry,
  MeshPhongMaterial,
  Object3D,
  SphereGeometry,
  Vector2,
  type BufferGeometry,
} from "three";
import { randomFrom } from "./noise";

const MOST_DISHES = 8;
const BEANS_IN_A_LAYER = 13;
const MOST_IN_A_DISH = 3 * BEANS_IN_A_LAYER;
const GOLDEN_ANGLE = 2.39996;
const TONES = ["#a9542a", "#b5602f", "#8f401c"];
const DISH_OUTLINE = [17, 0, 23, 3, 25, 8, 24.2, 8.8, 23.4, 8, 21.5, 4, 17, 2, 0, 2];

export interface Dish {
  x: number;
  y: number;
  beans: number;
}

function kidney(): BufferGeometry {
  const geometry = new SphereGeometry(1, 12, 8);
  const points = geometry.getAttribute("position");
  for (let index = 0; index < points.count; index++) {
    const along = points.getY(index);
    const across = 3.3 * points.getX(index) + 1.7 * along ** 2;
    points.setXYZ(index, across, 6 * along, 2.7 * points.getZ(index));
  }
  return geometry;
}

function saucer(): BufferGeometry {
  const outline = Array.from({ length: DISH_OUTLINE.length / 2 }, (_, index) =>
    new Vector2().fromArray(DISH_OUTLINE, 2 * index),
  );
  return new LatheGeometry(outline, 32).rotateX(Math.PI / 2);
}

function copies(geometry: BufferGeometry, most: number): InstancedMesh {
  const glaze = new MeshPhongMaterial({ specular: "#333", shininess: 70 });
  const mesh = new InstancedMesh(geometry, glaze, most);
  mesh.setColorAt(0, new Color());
  return Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
}

function addCopy(mesh: InstancedMesh, pose: Object3D, colour: Color): void {
  pose.updateMatrix();
  mesh.setMatrixAt(mesh.count, pose.matrix);
  mesh.setColorAt(mesh.count++, colour);
  mesh.instanceMatrix.needsUpdate = true;
  if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
}

/** Each player's beans, in a saucer. A bean keeps its place as others come and go. */
export class Beans extends Group {
  private readonly beans = copies(kidney(), MOST_DISHES * MOST_IN_A_DISH);
  private readonly saucers = copies(saucer(), MOST_DISHES);

  constructor() {
    super();
    this.add(this.beans, this.saucers).fill([]);
  }

  fill(dishes: Dish[]): void {
    this.beans.count = this.saucers.count = 0;
    this.visible = dishes.length > 0;
    dishes.slice(0, MOST_DISHES).forEach(({ x, y, beans }, dish) => {
      const pose = new Object3D();
      pose.position.set(x, y, 0);
      addCopy(this.saucers, pose, new Color("#efe6d2"));
      const random = randomFrom(`dish ${dish}`);
      for (let index = 0; index < Math.min(beans, MOST_IN_A_DISH); index++) {
        const layer = Math.floor(index / BEANS_IN_A_LAYER);
        const radius = (4.9 - 0.5 * layer) * Math.sqrt((index % BEANS_IN_A_LAYER) + 0.4);
        const angle = GOLDEN_ANGLE * index;
        pose.position.set(
          x + radius * Math.cos(angle),
          y + radius * Math.sin(angle),
          5 + 4 * layer,
        );
        pose.rotation.set(0, 0, angle + 1.6 * random());
        addCopy(this.beans, pose, new Color(TONES[Math.floor(TONES.length * random())]));
      }
    });
  }
}
