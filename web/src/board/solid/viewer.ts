// The running 3D view: a model on a stage, a camera that glides, and the user's hands.
import { MathUtils, type Vector2, type WebGLRenderer } from "three";
import type { Cell, PickedBy } from "../scene";
import { between, cameraFor, homePose, orbited, type Pose, panned, rayThrough, zoomed } from "./camera";
import { type Form, pixelOf, poseFacing } from "./form";
import { type Intents, listen } from "./gestures";
import { type Look, release } from "./look";
import { Model, type Showing } from "./model";
import { newsIn } from "./news";
import { Stage } from "./stage";

export interface ViewerEvents {
  hover(cell: Cell | null): void;
  pick(cell: Cell, by: PickedBy): void;
  unavailable(): void;
}

/** The board on show, and the camera's place before it. */
interface Exhibit {
  form: Form;
  model: Model;
  pose: Pose;
  glide?: { from: Pose; to: Pose; start: number; duration: number };
  showing?: Showing;
}

const TURN_MS = 650;
const ZOOM_MS = 180;

function mayAnimate(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Viewer {
  private readonly stage: Stage | undefined;
  private readonly closing = new AbortController();
  private exhibit: Exhibit | undefined;
  private held = false;
  private flipped = false;
  /** The cell last picked here, until the camera moves. */
  private tapped: Cell | null = null;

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
    const kept = old?.form.layout.surface === form?.layout.surface ? (old?.glide?.to ?? old?.pose) : undefined;
    this.exhibit = form && { form, pose: kept ?? homePose(form.chart, this.flipped), model: new Model(form, look) };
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
    const news = exhibit.showing && newsIn(exhibit.showing.scene, showing.scene);
    exhibit.showing = showing;
    exhibit.model.show(showing, mayAnimate());
    if (news !== undefined && !this.held) this.reveal(news);
    this.stage?.invalidate();
  }

  zoom(factor: number): void {
    this.glide((pose) => zoomed(pose, factor), ZOOM_MS);
  }

  home(): void {
    this.glide((_, form) => homePose(form.chart, this.flipped), TURN_MS);
  }

  face(cell: Cell): void {
    const box = this.stage?.box;
    if (box) this.glide((pose, form) => poseFacing(form, pose, box, cell), TURN_MS);
  }

  close(): void {
    this.closing.abort();
    if (this.exhibit) release(this.exhibit.model);
    this.exhibit = undefined;
    this.stage?.close();
  }

  /** Turns to a cell that is out of sight, unless the user has just picked it here and so knows where it is. */
  private reveal(cell: Cell): void {
    const { exhibit, stage } = this;
    if (!exhibit || !stage || cell === this.tapped) return;
    if (!pixelOf(exhibit.form, exhibit.glide?.to ?? exhibit.pose, stage.box, cell)) this.face(cell);
  }

  /** Eases to a pose, which is worked out from where the camera is already heading. */
  private glide(destination: (pose: Pose, form: Form) => Pose, duration: number): void {
    const { exhibit } = this;
    if (!exhibit) return;
    const to = destination(exhibit.glide?.to ?? exhibit.pose, exhibit.form);
    this.tapped = null;
    if (mayAnimate()) exhibit.glide = { from: exhibit.pose, to, start: performance.now(), duration };
    else this.move(() => to);
    this.stage?.invalidate();
  }

  private move(change: (pose: Pose) => Pose): void {
    if (!this.exhibit) return;
    this.exhibit.pose = change(this.exhibit.pose);
    this.exhibit.glide = undefined;
    this.tapped = null;
    this.stage?.invalidate();
  }

  private cellAt(spot: Vector2): Cell | null {
    if (!this.exhibit?.showing || !this.stage) return null;
    const { form, pose, showing } = this.exhibit;
    const ray = rayThrough(cameraFor(form.chart, pose, this.stage.box), spot);
    return form.picker.pick(ray, showing.scene.pieces, showing.seeThrough);
  }

  private intents(): Intents {
    return {
      // A magnified shape turns more slowly, to stay under the finger.
      orbit: (right, down) => this.move((pose) => orbited(pose, right / pose.zoom, down / pose.zoom)),
      zoom: (factor, about) => this.move((pose) => zoomed(pose, factor, about)),
      pan: (shift) => this.move((pose) => panned(pose, shift)),
      point: (spot) => this.events.hover(spot && this.cellAt(spot)),
      tap: (spot, by) => {
        this.tapped = this.cellAt(spot);
        if (this.tapped !== null) this.events.pick(this.tapped, by);
      },
      hold: (held) => {
        this.held = held;
        // A press catches a gliding shape, so that the tap lands where it was aimed.
        if (held && this.exhibit?.glide) this.move((pose) => pose);
      },
    };
  }

  private draw(renderer: WebGLRenderer, now: number): boolean {
    const { exhibit, stage } = this;
    if (!exhibit?.showing || !stage) {
      renderer.clear();
      return false;
    }
    const { form, model, glide } = exhibit;
    if (glide) {
      const share = MathUtils.smoothstep(now, glide.start, glide.start + glide.duration);
      exhibit.pose = between(glide.from, glide.to, share);
      if (share === 1) exhibit.glide = undefined;
    }
    const { box } = stage;
    const magnification = (Math.min(box.width, box.height) * exhibit.pose.zoom) / 450;
    model.sheet.setLineWidth(renderer.getPixelRatio() * MathUtils.clamp(magnification, 1, 2.6));
    const settling = model.advance(exhibit.showing, now);
    renderer.render(model, cameraFor(form.chart, exhibit.pose, box));
    return settling || exhibit.glide !== undefined;
  }
}
