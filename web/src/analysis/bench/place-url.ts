// The URL keeps the place, as in &ply=14&from=12&line=g1f3_b8c6, so that it outlasts a reload and can be passed on.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { href, path, query, replaceUrl } from "../../shell/router";
import type { Explorer, Place } from "./explorer";

/** No action has one, while a lattice's points have commas and Go's dead stones spaces. */
const BETWEEN_ACTIONS = "_";
/** With the longest record, this keeps a link within what proxies take. */
const MAX_LINE_CHARACTERS = 1000;

export function parametersOf(place: Place | null): Record<string, string | number> {
  if (!place) return {};
  const { snapshot, branch } = place;
  const ply = snapshot.record.actions.length;
  if (!branch) return { ply };
  const line = branch.end.record.actions.slice(branch.from).join(BETWEEN_ACTIONS);
  return encodeURIComponent(line).length > MAX_LINE_CHARACTERS
    ? { ply: branch.from }
    : { ply, from: branch.from, line };
}

/** Opens the place that the URL names, or else the game's last, and from then on writes the place there. */
export function usePlaceInUrl(explorer: Explorer, plies: number): void {
  useEffect(() => {
    const count = (name: string) =>
      /^\d{1,5}$/.test(query.value.get(name) ?? "") ? Number(query.value.get(name)) : plies;
    const line = query.value.get("line")?.split(BETWEEN_ACTIONS);
    let open = true;
    void (async () => {
      if (line) await explorer.branchOff(count("from"), line, count("ply"));
      // A line that the rules refuse leaves the game to be looked at.
      if (open && !explorer.place.value) await explorer.goToGame(Math.min(count(line ? "from" : "ply"), plies));
    })();
    return () => {
      open = false;
      explorer.close();
    };
  }, [explorer]);

  const place = explorer.place.value;
  useLayoutEffect(() => {
    if (!place) return;
    const { ply: _ply, from: _from, line: _line, ...rest } = Object.fromEntries(query.value);
    replaceUrl(href(path.value, { ...rest, ...parametersOf(place) }));
  }, [place]);
}
