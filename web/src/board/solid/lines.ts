// The lines of a scene: winning paths, and the routes of men.
import { BufferGeometry, GreaterDepth, Group, type Mesh } from "three";
import type { Cell, PathStep, Scene } from "../scene";
import { cord } from "./cords";
import { curvesOf, trimmed } from "./curves";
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
  private readonly lift = { value: 0 };
  private shown: Scene["paths"] = [];
  private shownOn: Form | undefined;

  constructor(
    look: Look,
    private readonly style: Style,
    /** The radius of the piece to which its lengths are related. */
    private readonly pieceIn: (form: Form) => number,
  ) {
    super();
    const { token, opacity, behind, glows } = style;
    const finish = { colour: look.palette(token), lift: this.lift, opacity };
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

  show(form: Form, paths: Scene["paths"]): void {
    const same = paths.length === this.shown.length && paths.every((path, i) => path === this.shown[i]);
    if (same && (form === this.shownOn || paths.length === 0)) return;
    [this.shown, this.shownOn] = [paths, form];
    const { chart, frames } = form;
    const piece = this.pieceIn(form);
    this.lift.value = this.style.lift * piece;
    const radius = this.style.radius * Math.max(piece, LEAST_PIECE);
    const room = (step: PathStep | undefined): number => this.style.trim * (frames[step?.cell ?? -1]?.radius ?? 0);
    const curves = paths.flatMap((path) =>
      curvesOf(chart, path).map((curve, i, { length }) =>
        trimmed(curve, i === 0 ? room(path[0]) : 0, i === length - 1 ? room(path.at(-1)) : 0),
      ),
    );
    this.geometry.dispose();
    this.geometry = tubesOf(curves.map((curve) => ({ curve, radius })));
    for (const pass of this.passes) pass.geometry = this.geometry;
    this.visible = paths.length > 0;
  }
}

export class Lines extends Group {
  private readonly paths: Bundle;
  private readonly routes: Map<CordKind, Bundle>;

  constructor(look: Look) {
    super();
    const radiiIn = ({ frames }: Form): number[] => frames.map(({ radius }) => radius);
    this.paths = new Bundle(look, PATH, (form) => Math.max(...radiiIn(form)));
    this.routes = new Map(
      ROUTES.map(([kind, style]) => [kind, new Bundle(look, style, (form) => median(radiiIn(form)))]),
    );
    this.add(this.paths, ...this.routes.values());
  }

  show(form: Form, { paths, movement }: Scene, hovered: Cell | null): void {
    this.paths.show(form, paths);
    for (const [kind, bundle] of this.routes) bundle.show(form, pathsOf(movement, kind, hovered));
  }
}
