import type { JSX } from "preact";
import { PieceIcon } from "../../board/flat/PieceIcon";
import { locale } from "../../i18n/locale";
import { translator } from "../../i18n/translate";
import { preference } from "../../shell/storage";
import { Choice } from "../../ui/Choice";
import { type ShogiStyle, shogiPiece } from "./art";
import messages from "./messages.json";

const text = translator(messages);

const STYLES = ["kanji", "international"] as const;

const chosen = preference<ShogiStyle | "">("shogi/pieces", STYLES, "");

/** Until one is chosen, those who read Chinese get kanji. */
export function pieceStyle(): ShogiStyle {
  return chosen.value || (locale.value === "en" ? "international" : "kanji");
}

export function PieceStyleChoice(): JSX.Element {
  return (
    <Choice
      class="piece-style"
      label={text("pieces")}
      value={pieceStyle()}
      options={STYLES.map((value) => ({
        value,
        label: text(value),
        content: <PieceIcon piece={shogiPiece(1, { role: "knight" }, value)} />,
      }))}
      onChange={(style) => {
        chosen.value = style;
      }}
    />
  );
}
