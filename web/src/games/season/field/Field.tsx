// A season under way or settled: the board, the move in hand, and the books.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { explain } from "../../../rules/refusal";
import { useAttention } from "../../../shell/notice";
import { IconButton } from "../../../ui/IconButton";
import { useKeyDown } from "../../../ui/useKeyDown";
import { Books } from "../books/Books";
import { Settlement } from "../books/Settlement";
import { Wallet } from "../books/Wallet";
import type { SeasonProps } from "../sitting";
import { BellBar } from "./BellBar";
import { Board } from "./Board";
import messages from "./messages.json";
import { Order } from "./Order";
import { ownSites } from "./sites";
import { DIRECTIONS, type Plan, TOOLS, usePlan } from "./usePlan";
import { type Survey, useSurvey } from "./useSurvey";
import { siteText } from "./wording";
import "./field.css";

const text = translator(messages);

export function Field({ room, sitting }: SeasonProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const { value: survey, failure } = useSurvey(sitting, attempt);
  return (
    <div class="season-field">
      <BellBar sitting={sitting} />
      {survey ? (
        <Surveyed room={room} sitting={sitting} survey={survey} />
      ) : (
        <div class="season-board season-unready">
          <p role="status">{failure ? explain(failure.error) : text("loading")}</p>
          {failure && (
            <IconButton labelled icon="restart" label={text("retry")} onClick={() => setAttempt(attempt + 1)} />
          )}
        </div>
      )}
    </div>
  );
}

function Surveyed({ room, sitting, survey }: SeasonProps & { survey: Survey }): JSX.Element {
  const { wallet, settlement } = sitting.view;
  const plan = usePlan(sitting, survey.sites);
  const form = useRef<HTMLFormElement>(null);
  useShortcuts(settlement ? null : plan, () => form.current?.requestSubmit());
  return (
    <>
      <Board sitting={sitting} survey={survey} plan={plan}>
        {!settlement && <Alarm survey={survey} plan={plan} />}
        {settlement && plan.site && <p class="season-alarm panel">{siteText(sitting, plan.site)}</p>}
      </Board>
      <div class="season-side season-stack">
        {settlement ? (
          <Settlement room={room} sitting={sitting} settlement={settlement} />
        ) : (
          <Order room={room} sitting={sitting} survey={survey} plan={plan} form={form} />
        )}
        {wallet && !settlement && (
          <Wallet room={room} sitting={sitting} wallet={wallet} sites={ownSites(survey.sites)} onVisit={plan.visit} />
        )}
        {/* The settlement opens the books at the final standings. */}
        <Books key={settlement !== null} room={room} sitting={sitting} onLook={plan.look} />
      </div>
    </>
  );
}

/** Leads to the reader's cracked sigils, one after another, and says so in the tab's title. */
function Alarm({ survey, plan }: { survey: Survey; plan: Plan }): JSX.Element {
  const cracked = ownSites(survey.sites).filter(({ sigil }) => sigil?.condition === "cracked");
  const next = cracked.find(({ number }) => number > (plan.site?.number ?? -1)) ?? cracked[0];
  const words = next ? text("alarm", { count: cracked.length }) : "";
  useAttention(words);
  return (
    <div class="season-alarm" aria-live="polite">
      {next && <IconButton labelled icon="warning" label={words} onClick={() => plan.visit(next)} />}
    </div>
  );
}

/** They work only while the board has the focus, so that none fires by surprise. */
function useShortcuts(plan: Plan | null, confirm: () => void): void {
  useKeyDown((event) => {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (!plan || !(target instanceof HTMLCanvasElement) || ctrlKey || metaKey || altKey) return;
    const tool = TOOLS[Number(key) - 1];
    const turned = DIRECTIONS[(DIRECTIONS.indexOf(plan.direction) + 1) % DIRECTIONS.length];
    if (tool) plan.take(tool);
    else if (key.toLowerCase() === "r" && turned) plan.turn(turned);
    else if (key === "Escape") plan.clear();
    else if (key !== " ") return;
    else if (!repeat) confirm();
    event.preventDefault();
  });
}
