// The position on all seven surfaces at once, of which one is chosen to be shown large.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Diagram } from "../../../board/flat/Diagram";
import { locale } from "../../../i18n/locale";
import { translator } from "../../../i18n/translate";
import { surfaceText } from "../../../surfaces/surfaces";
import { Choice } from "../../../ui/Choice";
import type { GomokuSurface } from "../surfaces";
import type { Board, Judged } from "./bench";
import messages from "./messages.json";
import { gomokuSurface } from "./url";
import { holderOf, sceneOf } from "./verdict";

const text = translator(messages);

interface Props {
  judged: Judged;
  chosen: GomokuSurface;
  onChoose: (surface: GomokuSurface) => void;
}

function optionOf(judged: Judged, board: Board) {
  const value = gomokuSurface(board.surface);
  const holder = holderOf(board);
  const label = text("verdictOn", { surface: surfaceText(value), verdict: text(`${holder}Has`) });
  const content = (
    <>
      <Diagram layout={board.layout} scene={sceneOf(judged, board)} label={surfaceText(value)} />
      <small>{surfaceText(value)}</small>
      <strong class={`held-by-${holder}`}>{text(holder)}</strong>
    </>
  );
  return { value, label, content };
}

export function Gallery({ judged, chosen, onChoose }: Props): JSX.Element {
  const label = text("whoHasFive");

  const options = useMemo(() => judged.boards.map((board) => optionOf(judged, board)), [judged, locale.value]);
  return <Choice class="everywhere-gallery" label={label} value={chosen} options={options} onChange={onChoose} />;
}
