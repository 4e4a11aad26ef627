// The board itself, opaque or see-through.
import {
  CustomBlending,
  DataTexture,
  DoubleSide,
  FloatType,
  Group,
  Mesh,
  OneFactor,
  RGBAFormat,
  type ShaderMaterialParameters,
} from "three";
import type { Layout } from "../../wire/diagram";
import type { Cell, Scene } from "../scene";
import { freeEdgesOf } from "./curves";
import type { Form } from "./form";
import { drawn, type Look, ORDER, shaded } from "./look";
import { fragmentShader, vertexShader } from "./sheet-shaders";

/** The cells that a scene of men colours, with a token and an opacity. A later tint replaces an earlier. */
function tintsOf({ marks, movement }: Scene): [cells: Iterable<Cell | null>, token: string, opacity: number][] {
  if (!movement) return [];
  return [
    [marks.last, "square-last", 0.6],
    [[movement.checked], "mark-check", 0.7],
    [[movement.selected], "square-selected", 0.9],
  ];
}

/** A texel is opaque if its cell is a star point. */
function starMapOf({ width, height, stars = [] }: Layout): DataTexture {
  const texels = new Uint8Array(4 * width * height);
  for (const cell of stars) texels[4 * cell + 3] = 255;
  return Object.assign(new DataTexture(texels, width, height), { needsUpdate: true });
}

/** A man covers less than a stone of his radius does. */
const MAN_SHADOW = 0.8;

/**
 * A see-through shape crosses itself, so its triangles cannot be sorted. Instead every layer is first drawn
 * behind the stones as a veil of one colour, whose order cannot matter. Then a depth pass finds the nearest
 * layer, which alone is drawn over them.
 */
export class Sheet extends Group {
  private readonly hovered = { value: [-1, -1] };
  private readonly lineWidth = { value: 1 };
  private readonly opacity = { value: 1 };
  private readonly shadows: Float32Array;
  private readonly shadowMap: DataTexture;
  private readonly tints: Uint8Array;
  private readonly tintMap: DataTexture;
  /** The passes that an opaque board does without. */
  private readonly glass = new Group();

  constructor(
    private form: Form,
    private readonly look: Look,
  ) {
    super();
    const { width, height, ground } = form.layout;
    const squares = ground !== "points";
    this.shadows = new Float32Array(4 * width * height);
    this.shadowMap = new DataTexture(this.shadows, width, height, RGBAFormat, FloatType);
    this.tints = new Uint8Array(4 * width * height);
    this.tintMap = new DataTexture(this.tints, width, height);
    const free = freeEdgesOf(form.layout).map(({ side }) => side);
    const margin = (side: number): number => (free.includes(side) && !squares ? 0.5 : -1);
    const uniforms = {
      board: { value: look.palette("board") },
      deep: { value: look.palette("board-deep") },
      ink: { value: look.palette("board-line") },
      highlight: { value: look.palette("mark-hover") },
      lightSquare: { value: look.palette("square-light") },
      darkSquare: { value: look.palette("square-dark") },
      stars: { value: starMapOf(form.layout) },
      tints: { value: this.tintMap },
      ruled: { value: [margin(6), margin(0), width - margin(2), height - margin(4)] },
      stones: { value: this.shadowMap },
      hovered: this.hovered,
      lineWidth: this.lineWidth,
      opacity: this.opacity,
    };
    const marking = {
      SQUARES: squares,
      STARRED: form.layout.stars !== undefined,
      CHEQUERED: ground === "chequered",
      LINE_SHIFT: squares ? "0.5" : "0.0",
      SHADOW: squares ? "0.4" : "0.62",
    };
    const pass = (order: number, parameters: ShaderMaterialParameters): Mesh => {
      const common = { uniforms, vertexShader, fragmentShader, side: DoubleSide, transparent: true };
      const defines = { ...marking, ...parameters.defines };
      return drawn(form.mesh, shaded(look, { ...common, ...parameters, defines }), order);
    };
    // Blended by hand, since three.js draws whatever is called transparent after the stones.
    const behind = { transparent: false, blending: CustomBlending, blendSrcAlpha: OneFactor, depthWrite: false };
    this.glass.add(pass(ORDER.veil, { defines: { VEIL: true }, ...behind }));
    this.glass.add(pass(ORDER.depth, { defines: { DEPTH: true }, colorWrite: false }));
    this.add(this.glass, pass(ORDER.board, {}));
  }

  reshape(form: Form): void {
    if (form.mesh !== this.form.mesh) this.form.mesh.dispose();
    this.form = form;
    this.traverse((pass) => {
      if (pass instanceof Mesh) pass.geometry = form.mesh;
    });
  }

  setSeeThrough(seeThrough: boolean): void {
    this.glass.visible = seeThrough;
  }

  /** A flat board hides nothing, so it turns to glass only as it takes on a shape, by a share from 0 to 1. */
  setShaped(share: number): void {
    this.opacity.value = this.glass.visible ? 1 - 0.7 * share : 1;
  }

  /** In device pixels. */
  setLineWidth(width: number): void {
    this.lineWidth.value = width;
  }

  show(scene: Scene, hovered: Cell | null): void {
    const { frames, layout } = this.form;
    this.hovered.value = hovered === null ? [-1, -1] : [hovered % layout.width, Math.floor(hovered / layout.width)];
    this.shadows.fill(0);
    for (const [cell, { art }] of scene.pieces) {
      const frame = frames[cell];
      if (frame) this.shadows.set([...frame.centre, frame.radius * (art ? MAN_SHADOW : 1)], 4 * cell);
    }
    this.tints.fill(0);
    for (const [cells, token, opacity] of tintsOf(scene)) {
      const texel = [...this.look.palette(token), opacity].map((share) => 255 * share);
      for (const cell of cells) if (cell !== null && frames[cell]) this.tints.set(texel, 4 * cell);
    }
    this.shadowMap.needsUpdate = this.tintMap.needsUpdate = true;
  }
}
