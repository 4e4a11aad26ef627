import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { useStillness } from "../../../ui/motion";
import { type Cell, gridOf, unpack } from "../../critters/board/cells";
import { type Pen, paintCells, paintGround } from "../../critters/board/paint";
import { Viewport } from "../../critters/board/Viewport";
import type { Sitting } from "../sitting";
import messages from "./messages.json";
import {
  paintBrackets,
  paintProspect,
  paintRings,
  paintScars,
  paintSites,
  paintSparks,
  paintVerdict,
  paintWash,
} from "./paint";
import type { Replay } from "./replay";
import { beforeVerdict, middlesOf, nearestSite, SIDE } from "./sites";
import { useFrames } from "./useFrames";
import { middleOf, type Plan } from "./usePlan";
import type { Survey } from "./useSurvey";
import { siteText } from "./wording";

const text = translator(messages);

const BOARD = { width: SIDE, height: SIDE };
const FRAME_WIDTH = 2;
const BELL_FRAME_MS = 36;
/** The frames for which a bell's verdict shows, and for which a moving cell glows. */
const VERDICT_FRAMES = 26;
const GLOW_FRAMES = 14;
const COURSE_FRAME_MS = 60;

interface Props {
  sitting: Sitting;
  survey: Survey;
  plan: Plan;
  /** Lies over the board. */
  children: ComponentChildren;
}

export function Board({ sitting, survey, plan, children }: Props): JSX.Element {
  const { sites, replay } = survey;
  const { placement, course } = plan;
  const still = useStillness();
  const [hovered, setHovered] = useState<number | null>(null);
  const [frame, playAgain] = useReplay(replay, still);
  const flight = useFrames(!still && plan.tool !== "post" && placement, Number.POSITIVE_INFINITY, COURSE_FRAME_MS);
  const trail = useMemo(() => course && unpack(course.trail), [course]);
  const running = replay && frame !== null && frame < replay.frames.length;

  function paintBell(pen: Pen, { frames, flips, bell }: Replay, at: number): void {
    const held = beforeVerdict(sites, bell);
    paintSites(pen, held);
    for (let age = 1; age <= Math.min(at, GLOW_FRAMES); age++)
      paintSparks(pen, flips[at - age] ?? [], "critters-ghost", 0.45 * (1 - age / (GLOW_FRAMES + 1)));
    paintCells(pen, frames[at] ?? survey.cells, pen.colour("critters-cell"));
    paintScars(pen, held);
  }

  function paintRest(pen: Pen): void {
    if (!sitting.view.settlement) paintWash(pen, survey.traffic, "season-harm", 0.16);
    paintSites(pen, sites);
    paintCells(pen, survey.cells, pen.colour("critters-cell"));
    paintScars(pen, sites);
    const threatened = survey.failing.filter((number) => sites[number]?.sigil?.owner === "own");
    if (!sitting.view.settlement) paintRings(pen, middlesOf(sites, threatened), "season-harm", 6);
  }

  function paintPlan(pen: Pen): void {
    if (trail) paintWash(pen, trail, "critters-ghost", 0.3);
    if (course) {
      paintRings(pen, middlesOf(sites, course.broken), "season-harm", 5.5, true);
      paintRings(pen, middlesOf(sites, course.saved), "season-gain", 5.5, true);
      if (flight !== null) paintSparks(pen, course.frames[flight % course.frames.length] ?? [], "critters-ghost");
    }
    if (placement) paintCells(pen, gridOf(placement.rows), pen.colour("accent"), placement);
    if (hovered !== null && plan.tool === "sigil") paintRings(pen, middlesOf(sites, [hovered]), "season-ruin", 5);
    if (plan.site && !plan.site.sigil) paintProspect(pen, plan.site.middle);
    if (plan.site) paintBrackets(pen, plan.site.middle, 5.5);
    if (placement) paintBrackets(pen, middleOf(placement), 3.5);
  }

  function paint(pen: Pen): void {
    paintGround(pen, BOARD, FRAME_WIDTH);
    if (plan.reach) paintWash(pen, plan.reach, "season-gain", 0.12);
    if (running) paintBell(pen, replay, frame);
    else paintRest(pen);
    if (replay && frame !== null && !running)
      paintVerdict(pen, sites, replay.bell, (frame - replay.frames.length) / VERDICT_FRAMES);
    paintPlan(pen);
  }

  return (
    <div class="season-board">
      <Viewport
        {...BOARD}
        label={text("board")}
        camera={plan.camera}
        step={plan.tool === "sigil" ? 8 : 2}
        paint={paint}
        onPick={plan.pick}
        onHover={(cell: Cell | null) => setHovered(cell && nearestSite(sites, cell).number)}
        describe={(cell) => siteText(sitting, nearestSite(sites, cell))}
      />
      {children}
      {replay && (
        <div class="season-replay">
          <IconButton icon="restart" label={text("replayBell", { number: replay.bell.number })} onClick={playAgain} />
          {running && (
            <span>{text("generation", { number: replay.bell.number, generation: frame * replay.stride })}</span>
          )}
        </div>
      )}
    </div>
  );
}

/** Plays each bell that rings while the page is open, unless motion is reduced, and the last one on request. */
function useReplay(replay: Replay | null, still: boolean): [frame: number | null, playAgain: () => void] {
  const first = useRef(replay).current;
  const [asked, setAsked] = useState<{ replay: Replay | null } | null>(null);
  const film = asked?.replay === replay ? asked : !still && replay !== first && replay;
  const frame = useFrames(film, (replay?.frames.length ?? 0) + VERDICT_FRAMES, BELL_FRAME_MS);
  return [frame, () => setAsked({ replay })];
}
