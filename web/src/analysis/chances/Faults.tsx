import type { JSX } from "preact";
import type { Fault, Report } from "../../wire/review";
import { FaultMark } from "./FaultMark";
import { fallText, gradeText, text } from "./wording";
import "./chances.css";

interface Props {
  report: Report | null;
  /** The one that the board is showing. */
  current?: Fault | null;
  /** Says who did what, and when. */
  nameOf: (fault: Fault) => string;
  onChoose: (fault: Fault) => void;
}

/** What the graph shows, in words. */
export function Faults({ report, current, nameOf, onChoose }: Props): JSX.Element {
  const faults = report?.faults ?? [];
  const done = report?.progress === 100;
  const isCurrent = ({ turn, seat }: Fault) => turn === current?.turn && seat === current.seat;

  function choose(fault: Fault): void {
    scrollTo(0, 0); // on a phone the board is above this list
    onChoose(fault);
  }

  function verdict(): string {
    if (!done) return text("working");
    if (report.turningPoint) return text("turnedAt", { move: nameOf(report.turningPoint) });
    return text(faults.length > 0 ? "noTurningPoint" : "noFaults");
  }

  return (
    <section class="faults" aria-label={text("faults")}>
      <p role="status">{verdict()}</p>
      {report && faults.length > 0 && (
        <ol>
          {faults.map((fault) => (
            <li key={`${fault.turn}/${fault.seat}`}>
              <button type="button" aria-current={isCurrent(fault) || undefined} onClick={() => choose(fault)}>
                <FaultMark report={report} fault={fault} />
                <span>{nameOf(fault)}</span>{" "}
                <small>
                  {gradeText(report, fault)} {fallText(report, fault)}
                </small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
