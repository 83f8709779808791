import { Vector2, WebGLRenderer, type Camera, type Scene } from "three";
import { isSoftware, Quality } from "./quality";

const SHARPEN_AFTER_MS = 220;

/** Renders on request, and keeps rendering for as long as `advance` returns true. */
export class RenderLoop {
  readonly quality: Quality;
  private readonly renderer: WebGLRenderer;
  private size = new Vector2(0, 0);
  private scale = 1;
  private frame = 0;
  private sharpening = 0;
  private lastFrameAt: number | null = null;

  constructor(
    gl: WebGL2RenderingContext,
    private readonly scene: Scene,
    private readonly camera: Camera,
    private readonly advance: (seconds: number) => boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl });
    this.renderer.shadowMap.enabled = true;
    this.quality = new Quality(isSoftware(gl));
  }

  /** The size is in CSS pixels, each of which covers `scale` pixels of the window. */
  resize(width: number, height: number, scale: number): void {
    this.scale = scale;
    this.size.set(width, height);
  }

  request(): void {
    clearTimeout(this.sharpening);
    this.frame ||= requestAnimationFrame((now) => {
      this.tick(now);
    });
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.sharpening);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private tick(now: number): void {
    this.frame = 0;
    const elapsed = this.lastFrameAt === null ? null : now - this.lastFrameAt;
    const { width, height } = this.renderer.domElement;
    if (elapsed !== null) this.quality.noteFrame(elapsed, width * height);
    const isMoving = this.advance((elapsed ?? 16) / 1000);
    this.lastFrameAt = isMoving ? now : null;
    const ratio = this.pixelRatio(true);
    this.paint(ratio);
    if (isMoving) this.request();
    else if (ratio < this.pixelRatio(false)) {
      this.sharpening = window.setTimeout(() => {
        this.paint(this.pixelRatio(false));
      }, SHARPEN_AFTER_MS);
    }
  }

  private pixelRatio(isMoving: boolean): number {
    return this.quality.pixelRatio(
      this.size.x * this.size.y,
      this.scale * devicePixelRatio,
      isMoving,
    );
  }

  private paint(ratio: number): void {
    const { renderer, size } = this;
    if (!size.x || !size.y) return;
    if (ratio !== renderer.getPixelRatio() || !size.equals(renderer.getSize(new Vector2()))) {
      renderer.setDrawingBufferSize(size.x, size.y, ratio);
    }
    renderer.render(this.scene, this.camera);
  }
}
