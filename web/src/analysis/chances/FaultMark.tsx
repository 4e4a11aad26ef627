import type { JSX } from "preact";
import type { Fault, Report } from "../../wire/review";
import { isTurningPoint } from "./wording";

/** Grades differ in shape as well as colour, and the turning point has a ring. */
export function FaultMark(props: { report: Report; fault: Fault; at?: { left: string; top: string } }): JSX.Element {
  const { report, fault, at } = props;
  return <span class={`fault-mark ${fault.grade}${isTurningPoint(report, fault) ? " turning" : ""}`} style={at} />;
}
