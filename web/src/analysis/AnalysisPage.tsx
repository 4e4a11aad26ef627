import type { ComponentChildren, JSX } from "preact";
import { translator } from "../i18n/translate";
import { fetched } from "../offline/version";
import { Task } from "../play/task";
import { rules } from "../rules/client";
import { explain, isBreakdown, Refused, refusedWith } from "../rules/refusal";
import { showError } from "../shell/notice";
import { href, path, query } from "../shell/router";
import { FileButton } from "../ui/FileButton";
import { useAnswer } from "../ui/useAnswer";
import { Waiting } from "../ui/Waiting";
import { openAnalysis } from "./entry/links";
import messages from "./messages.json";
import { sourceOf } from "./source";
import "./analysis.css";

const text = translator(messages);

export default function AnalysisPage(): JSX.Element {
  const game = path.value.split("/")[0] ?? "";
  const source = sourceOf(query.value);
  const { value, failure, retry } = useAnswer(
    async (signal) => {
      if (!source) return null;
      const [{ open }, { Bench }] = await fetched(Promise.all([import("./open"), import("./bench/Bench")]));
      return { opened: await open(game, source, signal), Bench };
    },
    [game, JSON.stringify(source)],
  );
  if (!source) return <NoGame game={game} />;
  if (value) return <value.Bench {...value.opened} source={source} />;
  if (failure?.error instanceof Refused && !isBreakdown(failure.error)) {
    return (
      <NoGame game={game}>
        <p role="alert">{explain(failure.error, messages)}</p>
      </NoGame>
    );
  }
  return <Waiting failure={failure} onRetry={retry} />;
}

function NoGame({ game, children }: { game: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="plain-page analysis-empty">
      <h1>{text("title")}</h1>
      {children}
      <p>{text("howToBegin")}</p>
      <div>
        <FileButton primary label={text("openFile")} onChoose={openFile} />
        <a class="button" href={href(game)}>
          {text("playOne")}
        </a>
      </div>
    </div>
  );
}

function openFile(file: File): void {
  const report = (error: unknown) => {
    showError(() => text("badFile", { file: file.name, cause: explain(error, messages) }));
  };
  void new Task(report).run(async (signal) => {
    const { snapshot, error, games } = await rules.read(file, 0, signal);
    if (games.length > 1) throw refusedWith("many_records");
    if (!snapshot) throw error ? new Refused(error) : refusedWith("failed");
    await openAnalysis(snapshot.record, null, signal);
  });
}
