// A WebGL canvas that follows its host's size and draws only when asked.
import { WebGLRenderer } from "three";
import type { Box } from "./camera";

/** Draws a frame, and says whether another is wanted. */
type Draw = (renderer: WebGLRenderer, now: number) => boolean;

const MAX_PIXEL_RATIO = 2;

/** How long a lost context is given to come back. */
const RESTORE_MS = 3000;

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly closing = new AbortController();
  private frame = 0;
  private lossTimer = 0;

  /** Undefined where there is no WebGL. `onLost` is called if it goes away for good. */
  static open(host: HTMLElement, draw: Draw, onLost: () => void): Stage | undefined {
    const canvas = document.createElement("canvas");
    // Asking first spares the console the errors that three.js logs before it throws.
    const context = canvas.getContext("webgl2", { alpha: true, antialias: !drawsInSoftware() });
    return context && !context.isContextLost() ? new Stage(host, canvas, context, draw, onLost) : undefined;
  }

  private constructor(
    private readonly host: HTMLElement,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly draw: Draw,
    onLost: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.setClearAlpha(0);
    const awaitRestoration = (): void => {
      this.lossTimer = window.setTimeout(onLost, RESTORE_MS);
    };
    const resume = (): void => {
      clearTimeout(this.lossTimer);
      this.invalidate();
    };
    canvas.addEventListener("webglcontextlost", awaitRestoration, { signal: this.closing.signal });
    canvas.addEventListener("webglcontextrestored", resume, { signal: this.closing.signal });
    host.append(canvas);
    this.resizes.observe(host);
  }

  /** Never empty, so that its aspect ratio is a number even while the host is hidden. */
  get box(): Box {
    return { width: Math.max(1, this.host.clientWidth), height: Math.max(1, this.host.clientHeight) };
  }

  /** Asks for one frame. */
  invalidate(): void {
    this.frame ||= requestAnimationFrame(() => this.render());
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.lossTimer);
    this.closing.abort();
    this.resizes.disconnect();
    this.renderer.dispose();
    // Browsers allow few contexts, and would keep this one until it is collected.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private render(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (this.draw(this.renderer, performance.now())) this.invalidate();
  }

  /** Resizing clears the canvas, so it is drawn again before the browser paints. */
  private resize(): void {
    const { width, height } = this.box;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.render();
  }
}

/** Without a graphics card, multisampling doubles the cost of a frame. */
function drawsInSoftware(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  const info = probe?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(probe?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
