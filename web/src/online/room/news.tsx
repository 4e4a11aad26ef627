// What any table has to tell its players, whatever the game.

import type { ComponentChildren } from "preact";
import { translator } from "../../i18n/translate";
import { useAttention } from "../../shell/notice";
import type { Snapshot } from "../../wire/api";
import { live } from "../connection";
import { computerName, isolated } from "../wording";
import { Countdown } from "./Countdown";
import messages from "./messages.json";
import type { Seen } from "./room";

const text = translator(messages);

export const OFFERS = ["undo", "draw", "rematch"] as const;

/** The deadlines near enough to count down to. */
const DEADLINES = ["takeover", "forfeit", "close"] as const;

export interface Words {
  headline: string;
  detail: ComponentChildren;
}

export function nameAt({ players }: Snapshot, seat: number | null | undefined): string {
  const player = players[seat ?? -1];
  return player?.level ? computerName() : isolated(player?.name ?? "");
}

/** The game's own words, unless a lost link, an offer or an absence matters more. */
export function tableNews({ match, at }: Seen, game: Words): Words {
  if (live.link.value === "lost") return { headline: text("reconnecting"), detail: text("nothingLost") };
  const headline = rulingText(match) ?? absenceText(match) ?? game.headline;

  const offer = OFFERS.find((type) => type === match.offer?.type);
  if (offer && match.offer?.by === match.seat) return { headline, detail: text(`${offer}Sent`) };
  if (offer) return { headline: text(`${offer}Asked`, { name: nameAt(match, match.offer?.by) }), detail: headline };

  const deadline = DEADLINES.find((type) => type === match.deadline?.type);
  if (!deadline || !match.deadline) return { headline, detail: game.detail };
  return {
    headline,
    detail: (
      <>
        {text(`${deadline}In`)} <Countdown ms={match.deadline.inMs} at={at} running />
      </>
    ),
  };
}

function rulingText(match: Snapshot): string | null {
  if (!match.stopped || !match.result) return null;
  const { winner } = match.result;
  return winner === null ? text("stoppedDrawn") : text("stoppedWon", { name: nameAt(match, winner) });
}

/** A game without takeover plays on for a while before it pauses, but its deadline is already running. */
function absenceText(match: Snapshot): string | null {
  const absent = match.players.flatMap((player, seat) => (player.connected ? [] : [seat]));
  const name = absent.length === 1 ? nameAt(match, absent[0]) : null;
  if (match.phase === "paused") return name ? text("pausedFor", { name }) : text("paused");
  return match.phase === "playing" && match.deadline && name ? text("isAway", { name }) : null;
}

/** "Your move" while it is, and otherwise empty. A hidden tab shows it in its title. */
export function useCallToMove({ phase, seat, toMove }: Snapshot): string {
  const call = phase === "playing" && seat !== null && toMove.includes(seat) ? text("yourMove") : "";
  useAttention(call);
  return call;
}
