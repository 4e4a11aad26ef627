// Each game's position as a picture with no tools round it, for a wall of many.

import type { ComponentType } from "preact";
import { Diagram } from "../board/flat/Diagram";
import type { Scene } from "../board/scene";
import type { GridGame } from "../play/grid-game";
import type { MenGame } from "../play/men/men-game";
import { closed, sceneOfTableau } from "../play/men/scene";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import { GRIDS } from "./grids";

interface StillProps {
  layout: Layout;
  snapshot: Snapshot;
  label: string;
}

export interface StillGame {
  grid: GridGame;
  Still: ComponentType<StillProps>;
}

const SQUARE = { width: 1, height: 1 };

function Flat({ layout, scene, label }: StillProps & { scene: Scene }) {
  return <Diagram layout={layout} scene={closed(scene)} label={label} room={SQUARE} />;
}

function ofMen(grid: GridGame, game: MenGame): StillGame {
  return {
    grid,
    Still: (props) =>
      props.snapshot.tableau && <Flat {...props} scene={sceneOfTableau(game, props.snapshot.tableau)} />,
  };
}

/** By name, the games that a class can play. */
export const STILLS: Record<string, () => Promise<StillGame>> = {
  async gomoku() {
    const [{ grid }, { gomoku }] = await Promise.all([GRIDS.gomoku(), import("./gomoku/gomoku")]);
    return { grid, Still: (props) => <Flat {...props} scene={gomoku.sceneOf(props.snapshot.view, props.layout)} /> };
  },
  async go() {
    const [{ grid }, { sceneOf }, { LayersDiagram }] = await Promise.all([
      GRIDS.go(),
      import("./go/scene"),
      import("./go/rules/LayersDiagram"),
    ]);
    function Still(props: StillProps) {
      const { layout, snapshot, label } = props;
      if (!snapshot.goban) return null;
      const scene = closed(sceneOf(snapshot.goban));
      if (!layout.lattice) return <Flat {...props} scene={scene} />;
      return <LayersDiagram lattice={layout.lattice} scene={scene} label={label} />;
    }
    return { grid, Still };
  },
  async chess() {
    const [{ grid }, { chess }] = await Promise.all([GRIDS.chess(), import("./chess/chess")]);
    return ofMen(grid, chess);
  },
  async shogi() {
    const [{ grid }, { shogi }] = await Promise.all([GRIDS.shogi(), import("./shogi/shogi")]);
    return ofMen(grid, shogi);
  },
};
