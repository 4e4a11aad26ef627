import type { JSX } from "preact";
import { translate } from "../../../i18n/translate";
import type { GameRecord } from "../../../wire/game";
import messages from "../messages.json";
import { GOMOKU_SURFACES } from "../surfaces";
import { linkTo } from "./link";

/** Takes a game's stones to the other surfaces. A board of the user's own has none to compare with. */
export function EverywhereLink({ record: { options, actions } }: { record: GameRecord }): JSX.Element | null {
  const surface = GOMOKU_SURFACES.find((name) => name === options.surface);
  if (!surface) return null;
  const of = (seat: number) => actions.filter((_, ply) => ply % 2 === seat);
  const url = linkTo({ size: Number(options.size), points: [of(0), of(1)] }, surface);
  return <a href={url}>{translate(messages.everywhere)}</a>;
}
