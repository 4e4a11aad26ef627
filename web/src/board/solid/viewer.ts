// The running 3D view: a model on a stage, a camera that glides, and the user's hands.
import { MathUtils, type Vector2, type WebGLRenderer } from "three";
import type { Cell, PickedBy } from "../scene";
import { cameraFor, homePose, rayThrough } from "./camera";
import { type Form, pixelOf, poseFacing } from "./form";
import { type Intents, listen } from "./gestures";
import { type Look, release } from "./look";
import { Model, type Showing } from "./model";
import { newsIn, openingOf } from "./news";
import { mayAnimate, Rig } from "./rig";
import { Stage } from "./stage";

export interface ViewerEvents {
  hover(cell: Cell | null): void;
  pick(cell: Cell, by: PickedBy): void;
  unavailable(): void;
}

/** The board on show. */
interface Exhibit {
  form: Form;
  model: Model;
  showing?: Showing;
}

export class Viewer {
  private readonly stage: Stage | undefined;
  private readonly closing = new AbortController();
  private exhibit: Exhibit | undefined;
  private held = false;
  private flipped = false;
  /** The cell last picked here, until the camera moves. */
  private tapped: Cell | null = null;
  private readonly rig = new Rig(() => {
    this.tapped = null;
    this.stage?.invalidate();
  });

  constructor(
    host: HTMLElement,
    private readonly events: ViewerEvents,
  ) {
    this.stage = Stage.open(host, (renderer, now) => this.draw(renderer, now), events.unavailable);
    if (this.stage) listen(host, this.intents(), this.closing.signal);
    else events.unavailable();
  }

  /** Replaces the board, or leaves the stage empty. The camera stays where it is if the surface is the same. */
  load(form: Form | undefined, look: Look): void {
    if (!this.stage) return;
    const old = this.exhibit;
    if (old) release(old.model);
    const sameSurface = old?.form.layout.surface === form?.layout.surface;
    this.exhibit = form && { form, model: new Model(form, look) };
    if (form) this.rig.jumpTo(sameSurface ? this.rig.heading : homePose(form.chart, this.flipped));
    this.stage.invalidate();
  }

  /** Chooses whose home view is shown, and turns to it. */
  flip(flipped: boolean): void {
    if (flipped === this.flipped) return;
    this.flipped = flipped;
    this.home();
  }

  show(showing: Showing): void {
    const { exhibit } = this;
    if (!exhibit) return;
    const news = exhibit.showing ? newsIn(exhibit.showing.scene, showing.scene) : openingOf(showing.scene);
    exhibit.showing = showing;
    exhibit.model.show(showing, mayAnimate());
    if (news !== undefined && !this.held) this.reveal(news);
    this.stage?.invalidate();
  }

  zoom(factor: number): void {
    this.rig.zoom(factor);
  }

  home(): void {
    if (this.exhibit) this.rig.turnTo(homePose(this.exhibit.form.chart, this.flipped));
  }

  close(): void {
    this.closing.abort();
    if (this.exhibit) release(this.exhibit.model);
    this.exhibit = undefined;
    this.stage?.close();
  }

  /** Turns to a cell that is out of sight, unless the user has just picked it here and so knows where it is. */
  private reveal(cell: Cell): void {
    const { exhibit, stage, rig } = this;
    if (!exhibit || !stage || cell === this.tapped) return;
    if (pixelOf(exhibit.form, rig.heading, stage.box, cell)) return;
    rig.turnTo(poseFacing(exhibit.form, rig.heading, stage.box, cell));
  }

  private cellAt(spot: Vector2): Cell | null {
    if (!this.exhibit?.showing || !this.stage) return null;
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
    const { form, model } = exhibit;
    const gliding = this.rig.advance(now);
    const { box } = stage;
    const magnification = (Math.min(box.width, box.height) * this.rig.pose.zoom) / 450;
    model.sheet.setLineWidth(renderer.getPixelRatio() * MathUtils.clamp(magnification, 1, 2.6));
    const settling = model.advance(exhibit.showing, now);
    renderer.render(model, cameraFor(form.chart, this.rig.pose, box));
    return settling || gliding;
  }
}
