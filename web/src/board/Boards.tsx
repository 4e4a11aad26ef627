// The flat and the 3D view of one position, in step, each with its own tools.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { translator } from "../i18n/translate";
import { showError } from "../shell/notice";
import { useImport } from "../ui/useImport";
import type { Layout } from "../wire/diagram";
import { FlatPane } from "./flat/FlatPane";
import { FoldButton } from "./fold/FoldControls";
import { canFold, Fold } from "./fold/fold";
import type { LatticePanesProps } from "./lattice/LatticePanes";
import messages from "./messages.json";
import { SolidPane } from "./SolidPane";
import type { BoardProps, Cell } from "./scene";
import { chainText } from "./study/wording";
import { useTraced } from "./tracing";
import { useShownViews } from "./views";
import "./boards.css";

const text = translator(messages);

interface Props extends Omit<BoardProps, "hover"> {
  /** What a screen reader says of a cell. The size and liberties of its chain are added here. */
  describe: (cell: Cell) => string;
  /** What lies beyond the board's far and near sides, such as the hands. */
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function Boards({ describe, above, below, ...given }: Props): JSX.Element {
  const board = { ...given, scene: useTraced(given.layout, given.scene) };
  const chosen = useShownViews();
  const views = board.layout.custom ? "flat" : chosen;
  const hover = useSignal<Cell | null>(null);
  useLayoutEffect(() => {
    hover.value = null;
  }, [board.layout]);
  const fold = useMemo(() => new Fold(), []);
  const folder = views === "flat" && !board.layout.custom && canFold(board.layout) && <FoldButton fold={fold} />;
  const { lattice } = board.layout;
  const describeFully = (cell: Cell) => describe(cell) + chainText(board.scene, cell);
  return (
    <div class={`boards ${views} ${shapeOf(board.layout)}`}>
      {above && <div class="boards-above">{above}</div>}
      {lattice && (
        <LazyLatticePanes {...board} lattice={lattice} views={views} hover={hover} describe={describeFully} />
      )}
      {!lattice && views !== "solid" && <FlatPane {...board} tools={folder} hover={hover} describe={describeFully} />}
      {below && <div class="boards-below">{below}</div>}
      {!lattice && views !== "flat" && <SolidPane {...board} fold={fold} hover={hover} />}
    </div>
  );
}

/** The classes by which the style sheet makes room for a board. */
function shapeOf({ ground, width, height, chartHeight, lattice, custom }: Layout): string {
  if (lattice) return "lattice";
  if (chartHeight < height) return custom ? "squared charted custom" : "squared charted";
  return ground === "points" ? "" : height > width ? "squared long" : "squared";
}

const loadLattice = () => import("./lattice/LatticePanes");

function LazyLatticePanes(props: LatticePanesProps): JSX.Element | null {
  const { module, failed } = useImport(loadLattice);
  useLayoutEffect(() => {
    if (failed) showError(() => text("notLoaded"));
  }, [failed]);
  return module && <module.LatticePanes {...props} />;
}
