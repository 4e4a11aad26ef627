import { brightness, HALF_HEIGHT, HALF_WIDTH, normalSeenAt } from "./torus";

/** Light varies so gently that a small picture can be stretched over any screen. */
const WIDTH = 192;
const HEIGHT = 160;

/** The normal that catches the moon, in the camera's right, up and toward. */
const GLINT = [-0.36, 0.48, 0.8] as const;
const GLAZE = 0.16;

let painted: HTMLCanvasElement | undefined;

/** The doughnut's shadows and glaze, to lay over its skin. Only the skin moves, so one picture serves every frame. */
export function shade(): HTMLCanvasElement {
  painted ??= paintShade();
  return painted;
}

function paintShade(): HTMLCanvasElement {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const normal = normalSeenAt(((2 * x + 1) / WIDTH - 1) * HALF_WIDTH, (1 - (2 * y + 1) / HEIGHT) * HALF_HEIGHT);
      const [right, up, toward] = normal ?? [0, 0, 0];
      const glaze = GLAZE * Math.max(0, right * GLINT[0] + up * GLINT[1] + toward * GLINT[2]) ** 18;
      const cover = 1 - brightness(toward) * (1 - glaze);
      const at = 4 * (y * WIDTH + x);
      image.data.fill((255 * glaze) / cover, at, at + 3);
      image.data[at + 3] = 255 * cover;
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
