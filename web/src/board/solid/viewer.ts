// The running 3D view: a model on a stage, a camera that glides, and the user's hands.

import { effect } from "@preact/signals";
import { MathUtils, Quaternion, type Vector2, type WebGLRenderer } from "three";
import { wantsStillness } from "../../ui/motion";
import { canFold, FLAT, FOLDED, type Fold } from "../fold/fold";
import type { Cell } from "../scene";
import { stretchAt } from "./bending";
import { cameraFor, homePose, rayThrough, wholeView } from "./camera";
import { Folding } from "./folding";
import { type Form, pixelOf, poseFacing } from "./form";
import { type Intents, listen } from "./gestures";
import { type Look, release } from "./look";
import { Model, type Showing } from "./model";
import { newsIn, openingOf } from "./news";
import { Rig } from "./rig";
import { Stage } from "./stage";
import type { ViewerEvents } from "./useViewer";

/** The board on show. */
interface Exhibit {
  folded: Form;
  /** Made when the board is first opened. */
  folding?: Folding;
  /** The form that the model has now, and the share of the fold that gave it, or null if that is out of date. */
  form: Form;
  share: number | null;
  model: Model;
  showing?: Showing;
}

export class Viewer {
  private readonly stage: Stage | undefined;
  private readonly closing = new AbortController();
  private exhibit: Exhibit | undefined;
  private held = false;
  private flipped = false;
  /** The turn of the camera that sees the board square on once it is flat. */
  private facing = new Quaternion();
  /** The cell last picked here, until the camera moves. */
  private tapped: Cell | null = null;
  private readonly rig = new Rig(() => {
    this.tapped = null;
    this.stage?.invalidate();
  });

  constructor(
    host: HTMLElement,
    private readonly fold: Fold,
    private readonly events: ViewerEvents,
  ) {
    this.stage = Stage.open(host, (renderer, now) => this.draw(renderer, now), events.unavailable);
    if (this.stage) listen(host, this.intents(), this.closing.signal);
    else events.unavailable();
    this.closing.signal.addEventListener("abort", this.followFold());
  }

  /** Replaces the board, or leaves the stage empty. The camera stays where it is if the surface is the same. */
  load(form: Form | undefined, look: Look): void {
    if (!this.stage) return;
    const old = this.exhibit;
    if (old) release(old.model);
    const sameSurface = old?.form.layout.surface === form?.layout.surface;
    this.exhibit = form && { folded: form, form, share: FOLDED, model: new Model(form, look) };
    if (form) this.rig.jumpTo(sameSurface ? this.rig.heading : homePose(form.chart, this.flipped));
    if (!sameSurface) this.facing = this.rig.heading.turn;
    this.stage.invalidate();
  }

  /** Chooses whose home view is shown, and turns to it. */
  flip(flipped: boolean): void {
    if (flipped === this.flipped) return;
    this.flipped = flipped;
    if (!this.exhibit) return;
    this.facing = homePose(this.exhibit.form.chart, flipped).turn;
    this.exhibit.share = null;
    this.home();
  }

  show(showing: Showing): void {
    const { exhibit } = this;
    if (!exhibit) return;
    const news = exhibit.showing ? newsIn(exhibit.showing.scene, showing.scene) : openingOf(showing.scene);
    exhibit.showing = showing;
    exhibit.model.show(showing, !wantsStillness());
    if (news !== undefined && !this.held) this.reveal(news);
    this.stage?.invalidate();
  }

  zoom(factor: number): void {
    this.rig.zoom(factor);
  }

  home(): void {
    if (!this.exhibit) return;
    const { form } = this.exhibit;
    this.rig.turnTo(this.shareOf(form) === FOLDED ? homePose(form.chart, this.flipped) : wholeView(this.facing));
  }

  close(): void {
    this.closing.abort();
    if (this.exhibit) release(this.exhibit.model);
    this.exhibit = undefined;
    this.stage?.close();
  }

  private shareOf({ layout }: Form): number {
    return canFold(layout) ? this.fold.share.peek() : FOLDED;
  }

  /** Keeps the whole sheet in the picture as it opens. Returns what stops that. */
  private followFold(): () => void {
    const { fold, rig } = this;
    let wasFolded = fold.share.peek() === FOLDED;
    let wasHeading = fold.heading.peek();
    return effect(() => {
      const [folded, heading] = [fold.share.value === FOLDED, fold.heading.value];
      if (wasFolded) this.facing = rig.heading.turn;
      if ((wasFolded && !folded) || (heading === FLAT && wasHeading !== FLAT)) rig.turnTo(wholeView(this.facing));
      [wasFolded, wasHeading] = [folded, heading];
      this.stage?.invalidate();
    });
  }

  /** Brings the model to where the fold has got to. */
  private bend(exhibit: Exhibit, showing: Showing): void {
    const share = this.shareOf(exhibit.folded);
    if (share === exhibit.share) return;
    if (share !== FOLDED) exhibit.folding ??= new Folding(exhibit.folded);
    exhibit.share = share;
    exhibit.form = exhibit.folding?.formAt(share, this.facing, this.flipped) ?? exhibit.folded;
    exhibit.model.reshape(exhibit.form, showing);
  }

  /** Turns to a cell that is out of sight, unless the user has just picked it here and so knows where it is. */
  private reveal(cell: Cell): void {
    const { exhibit, stage, rig } = this;
    if (!exhibit || !stage || cell === this.tapped || this.shareOf(exhibit.form) !== FOLDED) return;
    if (pixelOf(exhibit.form, rig.heading, stage.box, cell)) return;
    rig.turnTo(poseFacing(exhibit.form, rig.heading, stage.box, cell));
  }

  private cellAt(spot: Vector2): Cell | null {
    // A point that is on the move cannot be aimed at.
    if (!this.exhibit?.showing || !this.stage || this.fold.heading.peek() !== null) return null;
    const { form, showing } = this.exhibit;
    const ray = rayThrough(cameraFor(form.chart, this.rig.pose, this.stage.box), spot);
    return form.picker.pick(ray, showing.scene.pieces, showing.seeThrough);
  }

  private intents(): Intents {
    return {
      ...this.rig.steering,
      point: (spot) => this.events.hover(spot && this.cellAt(spot)),
      tap: (spot, by) => {
        this.tapped = this.cellAt(spot);
        if (this.tapped !== null) this.events.pick(this.tapped, by);
      },
      hold: (held) => {
        this.held = held;
        if (held) this.rig.halt();
      },
    };
  }

  private draw(renderer: WebGLRenderer, now: number): boolean {
    const { exhibit, stage } = this;
    if (!exhibit?.showing || !stage) {
      renderer.clear();
      return false;
    }
    const bending = this.fold.advance(now);
    this.bend(exhibit, exhibit.showing);
    const { form, model } = exhibit;
    const gliding = this.rig.advance(now);
    const { box } = stage;
    const magnification = (Math.min(box.width, box.height) * this.rig.pose.zoom) / 450;
    model.sheet.setLineWidth(renderer.getPixelRatio() * MathUtils.clamp(magnification, 1, 2.6));
    model.sheet.setShaped(stretchAt(this.shareOf(form)));
    const settling = model.advance(exhibit.showing, now);
    renderer.render(model, cameraFor(form.chart, this.rig.pose, box));
    return settling || gliding || bending;
  }
}
