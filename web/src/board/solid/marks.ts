// Signs on a cell. Each kind has a shape of its own, so that colour is not all that tells them apart.
import { GreaterDepth, Group, type InstancedMesh, LessEqualDepth, PlaneGeometry } from "three";
import type { Cell, Owner, Scene } from "../scene";
import { crossedOut, litChain } from "../study/chains";
import { type Frame, matrixOf } from "./frames";
import { fill, instanced, type Look, ORDER, shaded } from "./look";

type StudyKind = "chained" | "liberty" | "crossed" | "darkLand" | "lightLand";
type Kind = keyof Scene["marks"] | "hover" | "reach" | "prey" | "checked" | StudyKind;

interface Sign {
  kind: Kind;
  token: string;
  /** The signed distance from a point `p` to its stroke, in stone radii. */
  distance: string;
  /** Whether there may be so many that an opaque shape had better hide those behind it. */
  many?: boolean;
}

const SIGNS: readonly Sign[] = [
  { kind: "darkLand", token: "stone-dark", distance: "max(p.x, p.y) - 0.38", many: true },
  { kind: "lightLand", token: "stone-light", distance: "max(p.x, p.y) - 0.38", many: true },
  { kind: "crossed", token: "mark-last", distance: "max(abs(p.x - p.y) - 0.14, p.x + p.y - 1.0)", many: true },
  { kind: "chained", token: "mark-path", distance: "abs(length(p) - 1.04) - 0.09" },
  { kind: "liberty", token: "mark-path", distance: "length(p) - 0.32" },
  { kind: "reach", token: "mark-reach", distance: "length(p) - 0.26", many: true },
  { kind: "prey", token: "mark-reach", distance: "max(abs(length(p) - 1.16) - 0.11, 0.3 - min(p.x, p.y))" },
  { kind: "hover", token: "mark-hover", distance: "abs(length(p) - 1.14) - 0.05" },
  { kind: "last", token: "mark-last", distance: "abs(length(p) - 1.16) - 0.11" },
  {
    kind: "checked",
    token: "mark-check",
    distance: "max(1.1 - length(p), length(p) - 1.52 + 0.3 * abs(sin(6.0 * atan(p.y, p.x))))",
  },
  { kind: "hint", token: "mark-hint", distance: "abs(0.7071 * (p.x + p.y) - 0.86) - 0.14" },
  { kind: "pending", token: "mark-hover", distance: "max(abs(max(p.x, p.y) - 1.12) - 0.11, 0.5 - min(p.x, p.y))" },
];

function studiedIn(scene: Scene, hovered: Cell | null): Record<StudyKind, readonly Cell[]> {
  const { stones, liberties } = litChain(scene, hovered);
  const landOf = (owner: Owner) =>
    [...(scene.study?.territory ?? [])].flatMap(([cell, of]) => (of === owner ? cell : []));
  return { chained: stones, liberty: liberties, crossed: crossedOut(scene), darkLand: landOf(0), lightLand: landOf(1) };
}

function cellsOf(scene: Scene, hovered: Cell | null): Record<Kind, readonly Cell[]> {
  const { marks, movement, pieces } = scene;
  const reach = [...(movement?.reach ?? [])];
  const checked = movement?.checked ?? null;
  return {
    ...marks,
    ...studiedIn(scene, hovered),
    // Where men move, the board tints the last move's squares, and its route joins them.
    last: movement ? [] : marks.last,
    hover: hovered === null || marks.pending.includes(hovered) ? [] : [hovered],
    reach: reach.filter((cell) => !pieces.has(cell)),
    prey: reach.filter((cell) => pieces.has(cell)),
    checked: checked === null ? [] : [checked],
  };
}

/** A sign on a tiny cell is still drawn large enough to find. */
const MIN_RADIUS = 0.036;

const vertexShader = /* glsl */ `
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    // A sign faces the eye, so that it keeps its shape on a cell that is turned, or seen on edge.
    float radius = length(instanceMatrix[0].xyz);
    vec4 seen = modelViewMatrix * instanceMatrix[3] + vec4(radius * position, 0.0);
    gl_Position = projectionMatrix * lifted(seen, 1.6 * radius);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float opacity;
  varying vec2 vPoint;

  void main() {
    vec2 p = abs(vPoint);
    float away = DISTANCE;
    float pixel = 0.6 * length(fwidth(vPoint));
    // A contrasting edge keeps the sign clear on the board, on either stone and against the sky.
    vec3 edge = colour.g > 0.6 ? vec3(0.05, 0.12, 0.1) : vec3(1.0, 0.98, 0.92);
    float stroke = clamp(0.5 - away / pixel, 0.0, 1.0);
    float cover = clamp(0.5 - (away - 0.05) / pixel, 0.0, 1.0);
    gl_FragColor = vec4(mix(edge, colour, stroke), opacity * cover);
  }
`;

export class Marks extends Group {
  private readonly passes: { kind: Kind; mesh: InstancedMesh; needsGlass: boolean }[] = [];
  private readonly hiddenOpacity = { value: 0 };

  constructor(
    private frames: readonly Frame[],
    look: Look,
  ) {
    super();
    const square = new PlaneGeometry(3.4, 3.4);
    for (const { kind, token, distance, many = false } of SIGNS) {
      for (const hidden of [true, false]) {
        const material = shaded(look, {
          vertexShader,
          fragmentShader,
          defines: { DISTANCE: distance },
          uniforms: { colour: { value: look.palette(token) }, opacity: hidden ? this.hiddenOpacity : { value: 1 } },
          transparent: true,
          depthWrite: false,
          depthFunc: hidden ? GreaterDepth : LessEqualDepth,
        });
        const mesh = instanced(square, material, hidden ? ORDER.hidden : ORDER.mark, frames.length);
        this.passes.push({ kind, mesh, needsGlass: hidden && many });
        this.add(mesh);
      }
    }
  }

  reshape(frames: readonly Frame[]): void {
    this.frames = frames;
  }

  show(scene: Scene, hovered: Cell | null, seeThrough: boolean): void {
    this.hiddenOpacity.value = seeThrough ? 0.85 : 0.38;
    const cells = cellsOf(scene, hovered);
    for (const { kind, mesh, needsGlass } of this.passes) {
      const frames = needsGlass && !seeThrough ? [] : cells[kind].flatMap((cell) => this.frames[cell] ?? []);
      fill(
        mesh,
        frames.map((frame) => matrixOf(frame, Math.max(1, MIN_RADIUS / frame.radius))),
      );
    }
  }
}
