import type { JSX } from "preact";
import { href, path } from "../../shell/router";
import { ShareLink } from "../../ui/ShareLink";
import { useAnswer } from "../../ui/useAnswer";
import type { GameRecord } from "../../wire/game";
import { pack } from "../entry/links";
import type { Source } from "../source";
import type { Place } from "./explorer";
import { parametersOf } from "./place-url";
import { text } from "./wording";

/** The link holds the record itself if that fits, since a private table's is for its players alone. */
export function Share({ record, source, place }: { record: GameRecord; source: Source; place: Place }): JSX.Element {
  const packed = useAnswer((signal) => pack(record, signal), [record]).value;
  const link = href(path.value, { ...(packed ? { record: packed } : source), ...parametersOf(place) });
  return <ShareLink url={location.origin + link} label={text("link")} />;
}
