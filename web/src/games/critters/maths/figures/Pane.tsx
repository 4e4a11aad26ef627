import type { ComponentChildren, JSX } from "preact";
import type { Cells, Specimen } from "../../../../wire/automaton";
import { unpack } from "../../board/cells";
import { Picture } from "../../board/Picture";
import type { Pen } from "../../board/paint";
import { text } from "./wording";

interface Props {
  name: string;
  note?: string;
  cells: Cells | undefined;
  cut?: number;
  over?: (pen: Pen) => void;
  children?: ComponentChildren;
}

/** One named board of a figure. */
export function Pane({ name, note, cells, cut, over, children }: Props): JSX.Element {
  return (
    <div class="figure-pane">
      {cells && <Picture grid={unpack(cells)} label={name} cut={cut} over={over} />}
      {children}
      <b>{name}</b>
      {note && <span>{note}</span>}
    </div>
  );
}

/** A piece with its anchor ringed, and what it was measured to do. */
export function SpecimenPane(props: {
  name: string;
  specimen: Specimen;
  generation: number;
  showsCut?: boolean;
}): JSX.Element {
  const { name, specimen, generation, showsCut } = props;
  const { period, distance } = specimen;
  const motion = distance > 0 ? "flies" : period === 0 ? "scatters" : period === 1 ? "still" : "oscillates";
  const ring = ({ context, colour, scale }: Pen) => {
    context.beginPath();
    context.arc(specimen.x + 0.5, specimen.y + 0.5, 0.3, 0, 2 * Math.PI);
    for (const [token, pixels] of [
      ["critters-ground", 4],
      ["critters-ghost", 2],
    ] as const) {
      context.strokeStyle = colour(token);
      context.lineWidth = pixels / scale;
      context.stroke();
    }
  };
  const cut = showsCut ? generation : undefined;
  return (
    <Pane
      name={name}
      note={text(motion, { period, distance })}
      cells={specimen.frames[generation]}
      cut={cut}
      over={ring}
    />
  );
}
