// The men of both sides and the verbs, of which one is the tool in use.
import type { ComponentChildren, JSX } from "preact";
import { Tray } from "../board/Tray";
import { translator } from "../i18n/translate";
import type { MenGame, Seat } from "../play/men/men-game";
import { manText } from "../play/men/wording";
import { Icon, type IconName } from "../ui/Icon";
import type { Figure } from "../wire/diagram";
import messages from "./messages.json";
import { type Toolbox, type Verb, verbsFor } from "./toolbox";

const text = translator(messages);

const ICONS: Record<Verb, IconName> = { move: "pointer", erase: "eraser", promote: "star", turn: "turn" };

interface Props {
  game: MenGame;
  figures: Figure[][];
  toolbox: Toolbox;
  flipped: boolean;
  /** More buttons for the row of verbs. */
  children: ComponentChildren;
}

export function Palette({ children, ...props }: Props): JSX.Element {
  const { game, figures, toolbox, flipped } = props;
  const tool = toolbox.tool.value;
  const verb = typeof tool === "string" ? tool : "place";
  const help =
    game.handRoles && (verb === "move" || verb === "erase") ? (`${verb}HandHelp` as const) : (`${verb}Help` as const);
  return (
    <section class="editor-palette" aria-label={text("palette")}>
      <Men {...props} seat={flipped ? 0 : 1} />
      <Men {...props} seat={flipped ? 1 : 0} />
      <div class="editor-verbs">
        {verbsFor(figures).map((verb) => (
          <button
            key={verb}
            type="button"
            class="icon-button editor-verb"
            aria-pressed={verb === tool}
            onClick={() => toolbox.choose(verb)}
          >
            <Icon name={ICONS[verb]} />
            <small>{text(verb)}</small>
          </button>
        ))}
        <span />
        {children}
      </div>
      <p class="editor-help">{text(help)}</p>
    </section>
  );
}

function Men({ game, figures, toolbox, flipped, seat }: Omit<Props, "children"> & { seat: Seat }): JSX.Element {
  const tool = toolbox.tool.value;
  const men = (figures[seat] ?? [])
    .filter((figure, i, all) => all.findIndex(({ role }) => role === figure.role) === i)
    .map((figure) => ({ ...figure, seat }));
  const selected = typeof tool !== "string" && tool.seat === seat ? tool.role : null;
  return (
    <Tray
      enabled
      label={text("menOf", { side: game.seatName(seat) })}
      items={men.map((man) => ({ key: man.role, piece: game.pieceOf(seat, man), label: manText(game, man) }))}
      selected={selected}
      flipped={flipped}
      onPick={(role, by) => {
        const man = men.find((man) => man.role === role);
        if (man && by === "lift") toolbox.lift({ man, from: null });
        else toolbox.choose(man && role !== selected ? man : "move");
      }}
    />
  );
}
