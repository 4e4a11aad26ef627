import type { ComponentProps, JSX } from "preact";
import { Diagram } from "../../../board/flat/Diagram";
import type { Scene } from "../../../board/scene";
import { translator } from "../../../i18n/translate";
import type { Engraver, Plate } from "../../../lessons/rules/book";
import { useExample } from "../../../lessons/rules/useExample";
import { newRecord } from "../../../play/grid-game";
import { useImport } from "../../../ui/useImport";
import { go } from "../go";
import { sceneOf } from "../scene";
import type { LayersDiagram } from "./LayersDiagram";
import messages from "./messages.json";

const text = translator(messages);

export interface GoPlate extends Plate {
  size: number;
  start: string;
  /** A move to make. */
  play?: string;
  /** A stone whose chain and liberties to show. */
  select?: string;
  /** Empty points to ring, with spaces between them. */
  ring?: string;
  /** Stones to mark as dead, and to show the count without. */
  dead?: string;
}

function usePlate(plate: GoPlate) {
  const { surface, size, start, play, select = "", ring, dead } = plate;
  const actions = dead ? ["pass", "pass", `dead ${dead}`] : play ? [play] : [];
  const example = useExample(() => newRecord(go.name, { surface, size, start, scoring: "agreed" }, actions), plate);
  const goban = example?.snapshot.goban;
  if (!goban) return null;
  const { layout } = example;
  const { names } = layout;
  const { pieces, marks, paths, study } = sceneOf(goban, dead ? goban.count : null);
  const touched = select ? names.indexOf(select) : null;
  const hint = ring?.split(" ").map((name) => names.indexOf(name)) ?? [];
  const scene: Scene = {
    pieces,
    paths,
    targets: new Set(),
    preview: null,
    marks: { ...marks, hint },
    study: { ...study, touched },
  };
  const liberties = study.chains.get(touched ?? -1)?.liberties.map((cell) => names[cell]) ?? [];
  return { layout, scene, caption: text("libertiesOf", { stone: select, liberties: liberties.join(" · ") }) };
}

const loadLayers = () => import("./LayersDiagram");

/** The lattices are far down the page. */
function Layers(props: ComponentProps<typeof LayersDiagram>): JSX.Element | null {
  const { module } = useImport(loadLayers);
  return module && <module.LayersDiagram {...props} />;
}

export const engraver: Engraver<GoPlate> = {
  usePlate,
  Diagram: (props) =>
    props.layout.lattice ? <Layers lattice={props.layout.lattice} {...props} /> : <Diagram {...props} />,
  isLong: ({ surface }) => surface === "genus2",
  boardLabel: (surface) => text("boardDiagram", { surface }),
};
