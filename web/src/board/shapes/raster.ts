// A small depth-buffer rasteriser. Shapes that pass through themselves cannot be drawn by sorting.

/** Pixel x and y, nearness to the eye, and then whatever the shader wants interpolated. */
export type Vertex = readonly [x: number, y: number, near: number, ...rest: number[]];

/** Writes red, green and blue, from 0 to 255, at `offset`. */
export type Shader = (values: Float32Array, pixels: Uint8ClampedArray, offset: number) => void;

/** Pixels this little outside a triangle count as inside, so that rounding opens no cracks. */
const OVERLAP = -1e-6;

export class Raster {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  private readonly nearest: Float32Array;
  private readonly values = new Float32Array(16);

  constructor(readonly size: number) {
    this.pixels = new Uint8ClampedArray(4 * size * size);
    this.nearest = new Float32Array(size * size).fill(-Infinity);
  }

  /** Fills the band between two rows of vertices. */
  strip(upper: readonly Vertex[], lower: readonly Vertex[], shader: Shader): void {
    for (let i = 1; i < upper.length; i++) {
      const [a, b, c, d] = [upper[i - 1], upper[i], lower[i], lower[i - 1]];
      if (a && b && c && d) {
        this.triangle(a, b, c, shader);
        this.triangle(a, c, d, shader);
      }
    }
  }

  private triangle(a: Vertex, b: Vertex, c: Vertex, shader: Shader): void {
    const { size, nearest, pixels, values } = this;
    const bx = b[0] - a[0];
    const by = b[1] - a[1];
    const cx = c[0] - a[0];
    const cy = c[1] - a[1];
    const area = bx * cy - by * cx;
    const left = Math.max(0, Math.ceil(Math.min(a[0], b[0], c[0])));
    const right = Math.min(size - 1, Math.max(a[0], b[0], c[0]));
    const bottom = Math.min(size - 1, Math.max(a[1], b[1], c[1]));
    for (let y = Math.max(0, Math.ceil(Math.min(a[1], b[1], c[1]))); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const ofB = ((x - a[0]) * cy - (y - a[1]) * cx) / area;
        const ofC = ((y - a[1]) * bx - (x - a[0]) * by) / area;
        const ofA = 1 - ofB - ofC;
        if (!(ofA > OVERLAP && ofB > OVERLAP && ofC > OVERLAP)) continue;
        const pixel = y * size + x;
        const near = ofA * a[2] + ofB * b[2] + ofC * c[2];
        if (near <= (nearest[pixel] ?? 0)) continue;
        nearest[pixel] = near;
        for (let i = 2; i < a.length; i++) values[i] = ofA * (a[i] ?? 0) + ofB * (b[i] ?? 0) + ofC * (c[i] ?? 0);
        shader(values, pixels, 4 * pixel);
        pixels[4 * pixel + 3] = 255;
      }
    }
  }
}
