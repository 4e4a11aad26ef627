import { useEffect, useState } from "preact/hooks";
import type { Page, Query } from "../../wire/api";
import { live } from "../connection";

export type Filter = Pick<Query, "game" | "surface">;

export interface Listing {
  /** Null until the first arrives. While another page loads, the last one stays. */
  page: Page | null;
  turnTo: (page: number) => void;
}

/** One page of the lobby or of the guest's history, kept up to date. */
export function useListing(list: "lobby" | "history", { game, surface }: Filter): Listing {
  const filter = `${game}/${surface}`;
  const [wanted, setWanted] = useState({ filter, number: 1 });
  const number = wanted.filter === filter ? wanted.number : 1;
  const [page, setPage] = useState<Page | null>(null);
  const turnTo = (to: number) => setWanted({ filter, number: to });

  useEffect(
    () =>
      live.watch({ type: `watch_${list}`, query: { page: number, game, surface } }, ({ type, page: sent, query }) => {
        const stale = query?.page !== number || query.game !== game || query.surface !== surface;
        if (type !== list || !sent || stale) return;
        if (number > sent.pages) turnTo(sent.pages);
        else setPage(sent);
      }),
    [list, number, game, surface],
  );
  return { page, turnTo };
}
