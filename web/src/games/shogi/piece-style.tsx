import type { JSX } from "preact";
import { locale } from "../../i18n/locale";
import { translator } from "../../i18n/translate";
import { preference } from "../../shell/storage";
import { Choice } from "../../ui/Choice";
import messages from "./messages.json";

const text = translator(messages);

const STYLES = ["kanji", "international"] as const;
type Style = (typeof STYLES)[number];

const chosen = preference<Style | "">("shogi/pieces", STYLES, "");

/** Until one is chosen, those who read Chinese get kanji. */
export function pieceStyle(): Style {
  return chosen.value || (locale.value === "en" ? "international" : "kanji");
}

export function PieceStyleChoice(): JSX.Element {
  return (
    <Choice
      label={text("pieces")}
      value={pieceStyle()}
      options={STYLES.map((value) => ({ value, label: text(value) }))}
      onChange={(style) => {
        chosen.value = style;
      }}
    />
  );
}
