// A player's table, seen from any other page: reading the rules must not count as leaving.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { href, navigate, path, query } from "../../shell/router";
import type { Snapshot } from "../../wire/api";
import { live } from "../connection";
import { ownTable } from "../own-table";
import { Countdown } from "./Countdown";
import messages from "./messages.json";
import { tableNews, useCallToMove } from "./news";
import { Room, type Seen } from "./room";
import "./room.css";

const text = translator(messages);

export default function TableReminder({ id }: { id: string }): JSX.Element | null {
  const [section, shown] = path.value.split("/");
  // A socket watches one match, and in a live room or a season that is the page's.
  const taken = section === "room" ? !query.value.has("round") : section === "season" && shown !== undefined;
  if (!taken) return <Watched id={id} />;
  return shown === id ? null : <Reminder id={id} words={text("otherTable")} />;
}

function Watched({ id }: { id: string }): JSX.Element | null {
  const room = useMemo(() => new Room(id, live), [id]);
  useEffect(() => room.watch(), [room]);
  const seen = room.seen.value;
  const done = room.refused.value !== null || (seen !== null && isDone(seen.match));
  useEffect(() => {
    if (done) ownTable.value = null;
  }, [done]);
  return seen && !done ? <News seen={seen} /> : null;
}

/** A finished table matters only near itself, where a rematch may still be wanted. */
function isDone({ phase, seat }: Snapshot): boolean {
  return seat === null || phase === "closed" || (phase === "finished" && !/^(lobby|room\/)/.test(path.value));
}

function News({ seen }: { seen: Seen }): JSX.Element | null {
  const { id, phase, offer, seat, clock } = seen.match;
  const call = useCallToMove(seen.match);
  const underWay = phase === "playing" || phase === "paused";
  const wasUnderWay = useRef(underWay);
  useEffect(() => {
    if (underWay && !wasUnderWay.current) navigate(href(`room/${id}`)); // the clocks have started
  }, [underWay]);

  if (phase === "finished" && (!offer || offer.by === seat)) return null;
  if (phase === "waiting" && path.value === "lobby") return null; // which says so itself
  const { headline } = tableNews(seen, { headline: call || text(underWay ? "goesOn" : "waiting"), detail: "" });
  const ownTime = seat !== null && clock?.running.includes(seat) ? clock.remainingMs[seat] : undefined;
  return (
    <Reminder id={id} words={headline}>
      {ownTime !== undefined && <Countdown ms={ownTime} at={seen.at} running />}
    </Reminder>
  );
}

function Reminder({ id, words, children }: { id: string; words: string; children?: ComponentChildren }): JSX.Element {
  return (
    <aside class="table-reminder" aria-label={text("yourTable")}>
      <span aria-live="polite">{words}</span>
      {children}
      <a class="button primary" href={href(`room/${id}`)}>
        {text("toTable")}
      </a>
    </aside>
  );
}
