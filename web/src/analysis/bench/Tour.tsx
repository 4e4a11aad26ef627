import type { JSX } from "preact";
import { IconButton } from "../../ui/IconButton";
import type { Fault, Report } from "../../wire/review";
import type { Explorer, Place } from "./explorer";
import { text } from "./wording";

interface Props {
  explorer: Explorer;
  place: Place;
  report: Report | null;
  /** The fault that the status speaks of. */
  fault: Fault | undefined;
  onShowBetter: (fault: Fault) => void;
}

/** The buttons under the board. The first leads on: to a fault, to what was better, along its line, and back. */
export function Tour({ explorer, place: { snapshot, branch }, report, fault, onShowBetter }: Props): JSX.Element {
  const ply = snapshot.record.actions.length;
  const { faults = [], estimates = [], turningPoint = null } = report ?? {};
  const next = faults.find((other) => other.turn >= ply && other !== fault) ?? faults[0];

  function lead(): { icon: "left" | "star" | "hint" | "play"; label: string; go: (() => unknown) | null } {
    if (branch)
      return { icon: "left", label: text("backToGame"), go: () => explorer.goToGame(Math.min(ply, branch.from)) };
    if (!fault)
      return { icon: "star", label: text("turningPoint"), go: turningPoint && (() => onShowBetter(turningPoint)) };
    if (fault.turn < ply) return { icon: "hint", label: text("showBetter"), go: () => onShowBetter(fault) };
    return { icon: "play", label: text("showLine"), go: () => explorer.follow(estimates[ply]?.line ?? [], 1) };
  }

  const { icon, label, go } = lead();
  return (
    <>
      <IconButton labelled primary={go !== null} icon={icon} label={label} disabled={!go} onClick={() => go?.()} />
      {!branch && (
        <IconButton
          labelled
          icon="warning"
          label={text("nextFault")}
          disabled={!next}
          onClick={() => next && onShowBetter(next)}
        />
      )}
    </>
  );
}
