import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { explainOnline, live } from "../../../online/connection";
import { Room } from "../../../online/room/room";
import { Refused } from "../../../rules/refusal";
import { href, path } from "../../../shell/router";
import { useImport } from "../../../ui/useImport";
import { Waiting } from "../../../ui/Waiting";
import { sittingOf } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

/** The board arrives while the season is being found, and so weighs nothing before the first paint. */
const loadViews = () => import("./views");

export default function SeasonPage(): JSX.Element {
  const id = path.value.split("/")[1] ?? "";
  const room = useMemo(() => new Room(id, live), [id]);
  useEffect(() => room.watch(), [room]);
  const { module: views, failed } = useImport(loadViews);
  const seen = room.seen.value;
  const sitting = useMemo(() => seen && sittingOf(seen), [seen]);

  const refused = room.refused.value;
  if (refused instanceof Refused && refused.refusal.code === "no_match") return <NoSeason reason={text("unknown")} />;
  if (refused) return <NoSeason reason={explainOnline(refused)} />;
  if (failed) return <NoSeason reason={text("notLoaded")} />;
  if (!seen || !views) return <Waiting label={text(live.link.value === "lost" ? "reconnecting" : "connecting")} />;
  if (!sitting) return <NoSeason reason={text("notSeason")} />;
  const View = { waiting: views.Gathering, closed: views.CalledOff }[seen.match.phase] ?? views.Field;
  return <View key={id} room={room} sitting={sitting} />;
}

function NoSeason({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="plain-page">
      <h1>{text("noSeason")}</h1>
      <p role="status">{reason}</p>
      <a class="button primary" href={href("season")}>
        {text("toSeasons")}
      </a>
    </div>
  );
}
