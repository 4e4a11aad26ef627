// The lines of a scene: winning paths, and the routes of men.
import { BufferGeometry, GreaterDepth, Group, type Mesh } from "three";
import type { Cell, PathStep, Scene } from "../scene";
import { cord } from "./cords";
import { curveOf, trimmed } from "./curves";
import type { Form } from "./form";
import { median } from "./frames";
import { type Look, ORDER } from "./look";
import { type CordKind, pathsOf } from "./routes";
import { tubesOf } from "./tubes";

/** Lengths are in the radii of a piece. */
interface Style {
  token: string;
  radius: number;
  /** How far toward the eye it is drawn. A low cord passes under the men. */
  lift: number;
  /** How much is left off each end, so as not to cover the man there. */
  trim: number;
  opacity: number;
  /** Its opacity where the shape hides it. */
  behind: number;
  glows?: boolean;
}

const PATH: Style = { token: "mark-path", radius: 0.12, lift: 0.9, trim: 0, opacity: 1, behind: 0.3, glows: true };

/** In the order of drawing. */
const ROUTES: readonly (readonly [CordKind, Style])[] = [
  ["last", { token: "mark-path", radius: 0.07, lift: 0.15, trim: 0.7, opacity: 0.9, behind: 0.25 }],
  ["reach", { token: "mark-reach", radius: 0.04, lift: 0.12, trim: 0, opacity: 0.5, behind: 0 }],
  ["hint", { token: "mark-hint", radius: 0.11, lift: 0.7, trim: 0.7, opacity: 1, behind: 0.45 }],
  ["aimed", { token: "mark-route", radius: 0.12, lift: 0.7, trim: 0.5, opacity: 1, behind: 0.45, glows: true }],
  ["check", { token: "mark-check", radius: 0.12, lift: 0.7, trim: 0.7, opacity: 1, behind: 0.65, glows: true }],
];

/** No cord is thinner than it is among pieces of this radius, or it would vanish. */
const LEAST_PIECE = 0.05;

/** Paths of one style, drawn on both faces. */
class Bundle extends Group {
  private readonly passes: Mesh[];
  private geometry = new BufferGeometry();
  private shown: Scene["paths"] = [];

  constructor(
    private readonly form: Form,
    look: Look,
    private readonly style: Style,
    private readonly piece: number,
  ) {
    super();
    const { token, lift, opacity, behind, glows } = style;
    const finish = { colour: look.palette(token), lift: lift * piece, opacity };
    const over = { transparent: true, depthWrite: false, defines: { SHINING: true } };
    this.passes = [cord(look, this.geometry, finish, ORDER.cord, over)];
    if (behind > 0) {
      const hidden = { ...over, depthFunc: GreaterDepth };
      this.passes.push(cord(look, this.geometry, { ...finish, opacity: behind }, ORDER.hidden, hidden));
    }
    if (glows && look.theme === "moonlit") {
      const glow = { ...finish, swell: 4.5, opacity: 0.45 };
      this.passes.push(cord(look, this.geometry, glow, ORDER.glow, { ...over, defines: { GLOW: true } }));
    }
    this.add(...this.passes);
    this.visible = false;
  }

  show(paths: Scene["paths"]): void {
    if (paths.length === this.shown.length && paths.every((path, i) => path === this.shown[i])) return;
    this.shown = paths;
    const { chart, frames } = this.form;
    const radius = this.style.radius * Math.max(this.piece, LEAST_PIECE);
    const room = (step: PathStep | undefined): number => this.style.trim * (frames[step?.cell ?? -1]?.radius ?? 0);
    const curves = paths.map((path) => trimmed(curveOf(chart, path), room(path[0]), room(path.at(-1))));
    this.geometry.dispose();
    this.geometry = tubesOf(curves.map((curve) => ({ curve, radius })));
    for (const pass of this.passes) pass.geometry = this.geometry;
    this.visible = paths.length > 0;
  }
}

export class Lines extends Group {
  private readonly paths: Bundle;
  private readonly routes: Map<CordKind, Bundle>;

  constructor(form: Form, look: Look) {
    super();
    const radii = form.frames.map(({ radius }) => radius);
    this.paths = new Bundle(form, look, PATH, Math.max(...radii));
    this.routes = new Map(ROUTES.map(([kind, style]) => [kind, new Bundle(form, look, style, median(radii))]));
    this.add(this.paths, ...this.routes.values());
  }

  show({ paths, movement }: Scene, hovered: Cell | null): void {
    this.paths.show(paths);
    for (const [kind, bundle] of this.routes) bundle.show(pathsOf(movement?.routes ?? [], kind, hovered));
  }
}
