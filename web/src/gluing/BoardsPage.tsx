// The editor of custom boards.

import { effect, untracked, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translate } from "../i18n/translate";
import { Loading } from "../play/Loading";
import { reportRefusal } from "../rules/report";
import { address } from "../shell/address";
import { path, query, replaceUrl } from "../shell/router";
import { Bench } from "./Bench";
import { BLANK, boardOf } from "./draft";
import { PlayOn } from "./PlayOn";
import { Share } from "./Share";
import { Starters } from "./Starters";
import { SurfaceCard } from "./SurfaceCard";
import { editorUrl, survey } from "./survey";
import titles from "./titles/messages.json";
import { text } from "./wording";
import { Workshop } from "./workshop";
import "./gluing.css";

/** Keeps the workshop and the URL on the same board. Returns what parts them. */
function bindToUrl(workshop: Workshop): () => void {
  const shownUrl = () => {
    const now = workshop.now.value;
    return now && editorUrl({ surface: now.survey.surface, size: now.draft.size });
  };
  const isShown = (url: string | null) => url === address();
  const stops = [
    effect(() => {
      const surface = query.value.get("surface") ?? boardOf(BLANK).surface;
      const size = Number(/^\s*\d{1,4}\s*$/.exec(query.value.get("size") ?? "")?.[0] ?? BLANK.size);
      if (path.value === "boards" && !isShown(untracked(shownUrl))) void workshop.open({ surface, size });
    }),
    workshop.now.subscribe(() => {
      const url = shownUrl();
      if (url && !isShown(url) && path.value === "boards") replaceUrl(url);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export default function BoardsPage(): JSX.Element {
  const failed = useSignal(false);
  const workshop = useMemo(() => {
    const { signal } = new AbortController(); // these calls are too short to be worth cancelling
    return new Workshop(
      (board) => survey(board, signal),
      (error) => {
        failed.value = true;
        reportRefusal(error);
      },
    );
  }, []);
  useEffect(() => bindToUrl(workshop), [workshop]);
  const now = workshop.now.value;

  return (
    <div class="gluing">
      <header>
        <h1>{translate(titles.title)}</h1>
        <p>{text("lead")}</p>
      </header>
      {now ? (
        <>
          <Bench workshop={workshop} now={now} />
          <div class="gluing-side panel">
            <SurfaceCard survey={now.survey} />
            <PlayOn now={now} />
            <Share workshop={workshop} now={now} />
          </div>
          <Starters workshop={workshop} now={now} />
        </>
      ) : (
        <Loading onRetry={failed.value ? () => location.reload() : null} />
      )}
    </div>
  );
}
