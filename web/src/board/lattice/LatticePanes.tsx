// A lattice layer by layer and in 3D, with the bar that chooses the layer for both.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Lattice } from "../../wire/diagram";
import type { BoardProps, Cell, PickedBy } from "../scene";
import { newsIn } from "../solid/news";
import type { Views } from "../views";
import { CrystalPane } from "./CrystalPane";
import { crystalOf, middleSlice, sliceThrough } from "./crystal";
import { LayerBar } from "./LayerBar";
import { LayersPane } from "./layers/LayersPane";
import "./lattice.css";

export interface LatticePanesProps extends BoardProps {
  lattice: Lattice;
  views: Views;
  describe: (cell: Cell) => string;
}

export function LatticePanes({ lattice, views, describe, ...board }: LatticePanesProps): JSX.Element {
  const { layout, scene } = board;
  // An equal layout in a new object, as each reply from a worker is, must not lose the layer.
  const identity = `${layout.surface} ${layout.names.length}`;
  const crystal = useMemo(() => crystalOf(lattice), [identity]);
  const slice = useMemo(() => signal(middleSlice(crystal, 2)), [crystal]);

  function turnTo(cell: Cell | undefined): void {
    if (cell !== undefined) slice.value = sliceThrough(crystal, slice.value.axis, cell);
  }

  // The layer follows each move and hint, which might otherwise go unseen.
  const before = useRef({ crystal, scene });
  useLayoutEffect(() => turnTo(scene.marks.last[0]), [crystal]);
  useLayoutEffect(() => {
    if (before.current.crystal === crystal) turnTo(newsIn(before.current.scene, scene));
    before.current = { crystal, scene };
  }, [crystal, scene]);

  function onPick(cell: Cell, by: PickedBy): void {
    turnTo(cell);
    board.onPick(cell, by);
  }

  const shared = { ...board, crystal, slice, onPick };
  return (
    <>
      {views !== "solid" && <LayersPane key={`layers ${identity}`} {...shared} describe={describe} />}
      {views !== "flat" && <CrystalPane key={`solid ${identity}`} {...shared} />}
      <LayerBar crystal={crystal} slice={slice} />
    </>
  );
}
