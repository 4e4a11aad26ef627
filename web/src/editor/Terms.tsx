// All of a position that is not a man: the board, the side to move and the rights.
import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import type { MenGame } from "../play/men/men-game";
import { SurfaceChoice } from "../surfaces/SurfaceChoice";
import { surfaceNamed } from "../surfaces/surfaces";
import { Choice } from "../ui/Choice";
import { Select } from "../ui/Select";
import type { Editor, Moment } from "./editor";
import { toggleCastling } from "./edits";
import messages from "./messages.json";

const text = translator(messages);

const SEATS = [0, 1] as const;

/** Each side's rights, by their letters in a FEN. */
const RIGHTS = [
  { kingside: "K", queenside: "Q" },
  { kingside: "k", queenside: "q" },
] as const;

interface Props {
  game: MenGame;
  now: Moment;
  editor: Editor;
}

export function Terms(props: Props): JSX.Element {
  const { game, now, editor } = props;
  return (
    <div class="editor-terms">
      <SurfaceChoice
        surfaces={game.surfaces}
        motif={game.motif}
        value={surfaceNamed(now.layout.surface)}
        onChange={(surface) => editor.moveTo(surface)}
      />
      <Choice
        label={text("toMove")}
        value={now.draft.toMove}
        options={SEATS.map((value) => ({ value, label: game.seatName(value) }))}
        onChange={(toMove) => editor.edit(({ draft }) => ({ ...draft, toMove }))}
      />
      {game.Preferences && <game.Preferences />}
      {now.skipped.length > 0 && (
        <Select
          labelled
          label={text("enPassant")}
          value={now.draft.enPassant}
          options={["", ...now.skipped].map((value) => ({ value, label: value || text("none") }))}
          onChange={(enPassant) => editor.edit(({ draft }) => ({ ...draft, enPassant }))}
        />
      )}
      {!game.handRoles && <Castling {...props} />}
    </div>
  );
}

function Castling({ game, now: { draft, castlings }, editor }: Props): JSX.Element {
  return (
    <fieldset class="editor-castling">
      <legend>{text("castling")}</legend>
      {SEATS.map((seat) => (
        <div key={seat}>
          <span>{game.seatName(seat)}</span>
          {(["kingside", "queenside"] as const).map((wing) => {
            const letter = RIGHTS[seat][wing];
            const held = draft.castling.includes(letter);
            return (
              <label key={wing}>
                <input
                  type="checkbox"
                  aria-label={text("right", { side: game.seatName(seat), wing: text(wing) })}
                  checked={held}
                  disabled={!held && !castlings.includes(letter)}
                  onChange={() => editor.edit(toggleCastling(letter))}
                />
                {text(wing)}
              </label>
            );
          })}
        </div>
      ))}
    </fieldset>
  );
}
