import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../i18n/translate";
import { explainOnline, live } from "../online/connection";
import { href, path } from "../shell/router";
import { useImport } from "../ui/useImport";
import { Waiting } from "../ui/Waiting";
import { attend, stepOut } from "./attendance";
import { BetweenGames } from "./BetweenGames";
import { codeIn } from "./code";
import { Joining } from "./Joining";
import messages from "./messages.json";
import type { ClassProps } from "./props";
import "../online/online.css";
import "./classroom.css";

const text = translator(messages);

const loadDesk = () => import("./desk/Desk");

export default function ClassPage(): JSX.Element {
  const code = codeIn(path.value.split("/")[1] ?? "");
  return <Classroom key={code} code={code} />;
}

function Classroom({ code }: { code: string }): JSX.Element {
  const attendance = useMemo(() => attend(code), []);
  useEffect(() => () => stepOut(attendance), []);
  const view = attendance.view.value;
  if (attendance.refused.value) return <NoClass reason={explainOnline(attendance.refused.value)} />;
  if (!view) return <Connecting />;
  if (view.role === "visitor" && view.closed) return <NoClass reason={text("closed")} />;
  const Part = view.role === "teacher" ? LazyDesk : view.role === "pupil" ? BetweenGames : Joining;
  return (
    <>
      <p class="class-link" role="status">
        {live.link.value === "lost" && text("reconnecting")}
      </p>
      <Part attendance={attendance} view={view} />
    </>
  );
}

function LazyDesk(props: ClassProps): JSX.Element {
  const { module, failed } = useImport(loadDesk);
  if (failed) return <NoClass reason={text("notLoaded")} />;
  return module ? <module.Desk {...props} /> : <Connecting />;
}

function Connecting(): JSX.Element {
  return <Waiting label={text(live.link.value === "lost" ? "reconnecting" : "connecting")} />;
}

function NoClass({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="card panel">
      <h1>{text("heading")}</h1>
      <p role="alert">{reason}</p>
      <a class="button primary" href={href("class")}>
        {text("otherCode")}
      </a>
    </div>
  );
}
