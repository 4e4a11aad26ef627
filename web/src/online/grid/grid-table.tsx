import type { JSX } from "preact";
import { ShapePicture } from "../../board/shapes/ShapePicture";
import { translator } from "../../i18n/translate";
import { BoardChoice } from "../../play/BoardChoice";
import type { GridGame, Listing } from "../../play/grid-game";
import { SizeChoice } from "../../play/SizeChoice";
import { reportUnknownSurface, slotFrom } from "../../play/slot-url";
import { href, query } from "../../shell/router";
import { theme } from "../../shell/theme";
import { isCustom, type Surface, surfaceNamed, surfaceText } from "../../surfaces/surfaces";
import { Choice } from "../../ui/Choice";
import { useImport } from "../../ui/useImport";
import type { TimeControl } from "../../wire/api";
import type { FieldsProps, OnlineGame, Options } from "../online-game";
import messages from "./messages.json";

const text = translator(messages);

const MINUTE_MS = 60_000;

const CLOCKS: readonly (TimeControl | undefined)[] = [
  undefined,
  { initialMs: 3 * MINUTE_MS, incrementMs: 2000 },
  { initialMs: 5 * MINUTE_MS, incrementMs: 5000 },
  { initialMs: 15 * MINUTE_MS, incrementMs: 10_000 },
];

/** As players write it: minutes, then seconds added a move. */
function clockText(clock: TimeControl | null | undefined): string {
  if (!clock) return text("noClock");
  return `${Number((clock.initialMs / MINUTE_MS).toFixed(2))}+${clock.incrementMs / 1000}`;
}

export function surfaceOf(options: Options): Surface {
  return surfaceNamed(String(options.surface));
}

function squareText(size: number): string {
  return `${size}×${size}`;
}

function sizeText(game: Listing, options: Options): string {
  const size = Number(options.size);
  return game.sizesOn?.(surfaceOf(options)).measure?.(size).label ?? squareText(size);
}

/** Offers a game on a grid online. `load` fetches the rest of it, art included, once a room needs it. */
export function gridTable(game: Listing, load: () => Promise<{ grid: GridGame }>): OnlineGame {
  return {
    name: game.name,
    title: game.title,
    describe: ({ options, clock }) => [
      surfaceText(surfaceOf(options)),
      ...(options.size ? [sizeText(game, options)] : []),
      ...(game.terms?.describe(options) ?? (options.start ? [text("setPosition")] : [])),
      clockText(clock),
    ],
    Introduction: ({ options }) => <>{useImport(load).module?.grid.gluingText(surfaceOf(options))}</>,
    Picture: ({ options, large }) => (
      <ShapePicture surface={surfaceOf(options)} motif={game.motif} theme={theme.value} turning={large} />
    ),
    firstChoices: () => {
      const { surface, size } = slotFrom(game, query.value);
      if (query.value.get("game") === game.name) reportUnknownSurface(game, query.value);
      const sizes = game.sizesOn?.(surface);
      const offered = isCustom(surface)
        ? size
        : sizes && (sizes.offered.find((known) => known === size) ?? sizes.usual);
      // The editor's link gives a position, which is for its own game alone.
      const start = !game.terms && query.value.get("game") === game.name && query.value.get("start");
      const draft = game.terms?.draftOf({ surface });
      return { options: { ...draft, surface, ...(offered && { size: offered }), ...(start && { start }) } };
    },
    settle: game.terms?.settle,
    Fields: (props) => <Fields game={game} {...props} />,
    hasAnalysisPage: true,
    loadRoom: async () => {
      const [{ viewsOf }, { grid }] = await Promise.all([import("./views"), load()]);
      return viewsOf(grid);
    },
  };
}

function Fields({ game, choices: { options, clock }, onChange }: FieldsProps & { game: Listing }): JSX.Element {
  const { start, ...usual } = options;
  const board = { surface: String(options.surface), size: Number(options.size) };
  const sizes = game.sizesOn?.(board.surface);

  function moveTo({ surface, size }: { surface: string; size?: number }): void {
    onChange({ clock, options: { ...usual, surface, ...(size && { size }) } });
  }

  return (
    <>
      {sizes && (
        <SizeChoice
          sizes={sizes}
          class="beside-game"
          label={text("size")}
          value={board.size}
          squareText={squareText}
          onChange={(size) => onChange({ clock, options: { ...options, size } })}
        />
      )}
      <BoardChoice game={game} board={board} onChange={moveTo} />
      {game.terms && (
        <game.terms.Fields online draft={options} onChange={(draft) => onChange({ clock, options: draft })} />
      )}
      {start && (
        <p>
          {text("fromPosition")}{" "}
          <a href={href(`${game.name}/editor`, { surface: surfaceOf(options), position: start })}>
            {text("editPosition")}
          </a>
        </p>
      )}
      <Choice
        label={text("clock")}
        note={clock ? text("clockNote") : undefined}
        value={CLOCKS.findIndex((control) => clockText(control) === clockText(clock))}
        options={CLOCKS.map((control, value) => ({ value, label: clockText(control) }))}
        onChange={(index) => onChange({ options, clock: CLOCKS[index] })}
      />
    </>
  );
}
