const SLOW_FRAME_MS = 42;
const SLOW_FRAMES_IN_A_ROW = 4;
const FEWEST_PIXELS = 90_000;

/**
 * Chooses the resolution. It is lowered for animations while frames are slow, but not for still
 * pictures.
 */
export class Quality {
  private movingPixels: number;
  private slowFrames = 0;

  constructor(readonly isSoftware: boolean) {
    this.movingPixels = isSoftware ? 260_000 : this.stillPixels;
  }

  private get stillPixels(): number {
    return this.isSoftware ? 1_600_000 : 5_000_000;
  }

  pixelRatio(cssPixels: number, deviceRatio: number, isMoving: boolean): number {
    const budget = isMoving ? this.movingPixels : this.stillPixels;
    return Math.min(deviceRatio, 2, Math.sqrt(budget / cssPixels));
  }

  /** Notes the time between two frames of one movement, drawn with this many pixels. */
  noteFrame(milliseconds: number, pixels: number): void {
    this.slowFrames = milliseconds > SLOW_FRAME_MS ? this.slowFrames + 1 : 0;
    if (this.slowFrames < SLOW_FRAMES_IN_A_ROW) return;
    this.slowFrames = 0;
    this.movingPixels = Math.max(FEWEST_PIXELS, 0.6 * Math.min(pixels, this.movingPixels));
  }
}

export function isSoftware(gl: WebGL2RenderingContext): boolean {
  let renderer = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari name the real renderer only through this extension.
  const names = renderer.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  if (names) renderer = String(gl.getParameter(names.UNMASKED_RENDERER_WEBGL));
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer);
}
