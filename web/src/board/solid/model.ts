// One board in one theme, as a three.js scene.
import { Scene as World } from "three";
import type { Cell, Scene } from "../scene";
import { bordersOf, Paths } from "./cords";
import type { Form } from "./form";
import type { Look } from "./look";
import { Marks } from "./marks";
import { Sheet } from "./sheet";
import { Stones } from "./stones";

/** What changes while a board is on show. */
export interface Showing {
  scene: Scene;
  hovered: Cell | null;
  seeThrough: boolean;
}

export class Model extends World {
  readonly sheet: Sheet;
  readonly stones: Stones;
  private readonly marks: Marks;
  private readonly paths: Paths;

  constructor(form: Form, look: Look) {
    super();
    this.sheet = new Sheet(form, look);
    this.stones = new Stones(form.frames, look);
    this.marks = new Marks(form.frames, look);
    this.paths = new Paths(form, look);
    this.add(this.sheet, bordersOf(form, look), this.stones, this.marks, this.paths);
  }

  show({ scene, hovered, seeThrough }: Showing, animate: boolean): void {
    this.sheet.setSeeThrough(seeThrough);
    this.sheet.show(scene.pieces.keys(), hovered);
    this.stones.show(scene, hovered, animate);
    this.marks.setSeeThrough(seeThrough);
    this.marks.show(scene.marks, hovered);
    this.paths.show(scene.paths);
  }
}
