// One position on every surface: the same stones, and who has five in a row under each gluing.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ViewChoice } from "../../../board/views";
import { translator } from "../../../i18n/translate";
import { newRecord } from "../../../play/grid-game";
import { Loading } from "../../../play/Loading";
import { rules } from "../../../rules/client";
import { explain, isBreakdown } from "../../../rules/refusal";
import { showError } from "../../../shell/notice";
import { useImport } from "../../../ui/useImport";
import type { GomokuSurface } from "../surfaces";
import { Bench } from "./bench";
import messages from "./messages.json";
import refusals from "./refusals/messages.json";
import { bindToUrl } from "./url";
import "./everywhere.css";

const text = translator(messages);

/** Nothing can be drawn before the rules arrive, so this comes alongside them, not before the first paint. */
const loadComparison = () => import("./Comparison");

function report(error: unknown): void {
  showError(() => explain(error, refusals));
}

function newBench(): Bench {
  const { signal } = new AbortController(); // these calls are too short to be worth cancelling
  return new Bench({
    judge: (request) => rules.ask("gomoku.everywhere", request, signal),
    layout: (surface, size) => rules.layout(newRecord("gomoku", { surface, size }), signal),
    report,
  });
}

export default function EverywherePage(): JSX.Element {
  const bench = useMemo(newBench, []);
  const surface = useSignal<GomokuSurface>("plane");
  const broken = useSignal(false);
  useEffect(
    () =>
      bindToUrl(bench, surface, (error) => {
        broken.value = isBreakdown(error);
        report(error);
      }),
    [],
  );
  const { module, failed } = useImport(loadComparison);
  const judged = bench.judged.value;

  return (
    <div class="everywhere">
      <header class="everywhere-heading">
        <h1>{text("heading")}</h1>
        <ViewChoice />
      </header>
      {judged && module ? (
        <module.Comparison bench={bench} judged={judged} surface={surface} report={report} />
      ) : (
        <Loading onRetry={failed || broken.value ? () => location.reload() : null} />
      )}
    </div>
  );
}
