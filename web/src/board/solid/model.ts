// One board in one theme, as a three.js scene.
import { Scene as World } from "three";
import type { Cell, Scene } from "../scene";
import { Arrivals } from "./arrivals";
import { Borders } from "./borders";
import type { Form } from "./form";
import { Lines } from "./lines";
import type { Look } from "./look";
import { Marks } from "./marks";
import { Men } from "./men";
import { Sheet } from "./sheet";
import { standingIn } from "./standing";
import { Stones } from "./stones";

/** What changes while a board is on show. */
export interface Showing {
  scene: Scene;
  hovered: Cell | null;
  seeThrough: boolean;
}

export class Model extends World {
  readonly sheet: Sheet;
  private readonly borders: Borders;
  private readonly stones: Stones;
  private readonly men: Men;
  private readonly marks: Marks;
  private readonly lines: Lines;
  private readonly arrivals = new Arrivals();

  constructor(
    private form: Form,
    look: Look,
  ) {
    super();
    this.sheet = new Sheet(form, look);
    this.borders = new Borders(form, look);
    this.stones = new Stones(form.frames.length, look);
    this.men = new Men(form.frames.length, look);
    this.marks = new Marks(form.frames, look);
    this.lines = new Lines(look);
    this.add(this.sheet, this.borders, this.stones, this.men, this.marks, this.lines);
  }

  /** Moves everything onto another form of the same board. */
  reshape(form: Form, showing: Showing): void {
    this.form = form;
    this.sheet.reshape(form);
    this.borders.reshape(form);
    this.marks.reshape(form.frames);
    this.show(showing, false);
  }

  show(showing: Showing, animate: boolean): void {
    const { scene, hovered, seeThrough } = showing;
    this.sheet.setSeeThrough(seeThrough);
    this.sheet.show(scene, hovered);
    this.marks.show(scene, hovered, seeThrough);
    this.lines.show(this.form, scene, hovered);
    this.arrivals.note(scene.pieces, animate, performance.now());
    this.place(showing, performance.now());
  }

  /** Moves the settling pieces on to a time, and says whether any has further to go. */
  advance(showing: Showing, now: number): boolean {
    if (!this.arrivals.settling) return false;
    this.arrivals.advance(now);
    this.place(showing, now);
    return this.arrivals.settling;
  }

  private place({ scene, hovered, seeThrough }: Showing, now: number): void {
    const standing = standingIn(scene, hovered, this.form.frames, (cell) => this.arrivals.scaleOf(cell, now));
    this.stones.show(standing);
    this.men.show(standing, seeThrough);
  }
}
