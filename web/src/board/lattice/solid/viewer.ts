// The running 3D view of one lattice.

import type { Vector2, WebGLRenderer } from "three";
import { wantsStillness } from "../../../ui/motion";
import type { Cell } from "../../scene";
import { cameraFor, rayThrough } from "../../solid/camera";
import { type Intents, listen } from "../../solid/gestures";
import { type Look, release } from "../../solid/look";
import { Rig } from "../../solid/rig";
import { Stage } from "../../solid/stage";
import type { ViewerEvents } from "../../solid/useViewer";
import { type Body, homePose, pick } from "./body";
import { Model } from "./model";
import type { Showing } from "./parts";

export class Viewer {
  private readonly stage: Stage | undefined;
  private readonly closing = new AbortController();
  private readonly rig = new Rig(() => this.stage?.invalidate());
  private model: Model | undefined;
  private showing: Showing | undefined;

  constructor(
    host: HTMLElement,
    private readonly body: Body,
    private readonly events: ViewerEvents,
  ) {
    this.stage = Stage.open(host, (renderer, now) => this.draw(renderer, now), events.unavailable);
    if (this.stage) listen(host, this.intents(), this.closing.signal);
    else events.unavailable();
  }

  /** Builds the model in a theme. `show` must follow. */
  dress(look: Look): void {
    if (this.model) release(this.model);
    this.model = this.stage && new Model(this.body, look);
  }

  show(showing: Showing): void {
    const before = this.showing;
    this.showing = showing;
    if (!before) this.rig.jumpTo(homePose(showing.slice.axis));
    else if (before.slice.axis !== showing.slice.axis) this.home();
    this.model?.show(showing, !wantsStillness());
    this.stage?.invalidate();
  }

  zoom(factor: number): void {
    this.rig.zoom(factor);
  }

  home(): void {
    if (this.showing) this.rig.turnTo(homePose(this.showing.slice.axis));
  }

  close(): void {
    this.closing.abort();
    if (this.model) release(this.model);
    this.stage?.close();
  }

  private cellAt(spot: Vector2): Cell | null {
    const { body, showing, stage } = this;
    if (!showing || !stage) return null;
    const ray = rayThrough(cameraFor(body, this.rig.pose, stage.box), spot);
    return pick(body, ray, showing.scene.pieces, showing.sliced ? showing.slice : undefined);
  }

  private intents(): Intents {
    return {
      ...this.rig.steering,
      point: (spot) => this.events.hover(spot && this.cellAt(spot)),
      tap: (spot, by) => {
        const cell = this.cellAt(spot);
        if (cell !== null) this.events.pick(cell, by);
      },
      hold: (held) => held && this.rig.halt(),
    };
  }

  private draw(renderer: WebGLRenderer, now: number): boolean {
    const { model, showing, stage } = this;
    if (!model || !showing || !stage) return false;
    const gliding = this.rig.advance(now);
    const camera = cameraFor(this.body, this.rig.pose, stage.box);
    const settling = model.advance(showing, camera.position, now);
    renderer.render(model, camera);
    return gliding || settling;
  }
}
