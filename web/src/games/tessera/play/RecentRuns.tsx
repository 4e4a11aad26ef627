import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { locale } from "../../../i18n/locale";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { recentRuns } from "../runs/history";
import { type Run, setupOf } from "../runs/run";
import { setupName } from "../wording";
import { text } from "./wording";

/** The list is read again whenever `latest` changes. */
export function RecentRuns({ latest }: { latest: Run | null }): JSX.Element {
  const runs = useMemo(recentRuns, [latest]);
  const when = useMemo(
    () => new Intl.DateTimeFormat(locale.value, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }),
    [locale.value],
  );
  return (
    <section class="tessera-runs">
      <header>
        <h2>{text("recent")}</h2>
        <a href={href("tessera/watch")}>{text("openRecord")}</a>
      </header>
      {runs.length === 0 && <p>{text("noRuns")}</p>}
      <ol>
        {runs.map((run) => (
          <li key={run.started}>
            <a href={href("tessera/watch", { played: run.started })}>
              <b>{run.score}</b> <span>{setupName(setupOf(run))}</span>{" "}
              <small>{text("runLine", { when: when.format(new Date(run.started)), longest: run.longest })}</small>
              <Icon name="play" />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
