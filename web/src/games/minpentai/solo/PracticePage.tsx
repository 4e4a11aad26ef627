import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { Select } from "../../../ui/Select";
import type { GameRecord } from "../../../wire/game";
import { RUNGS, rungName } from "../names";
import { BoardSelect, BuildChoice, RuleSelect, rulesFor, SeatChoice } from "../stage/choices";
import { takeHandover } from "./handover";
import messages from "./messages.json";
import { SoloStage } from "./SoloStage";
import { newRecord, PRACTICE_KEY, type Save } from "./saves";
import type { Moment, Solo } from "./solo";
import { replaceMatch, useSolo } from "./useSolo";

const text = translator(messages);

type Options = GameRecord["options"];

function fresh(): Save {
  return { record: newRecord({}), seat: 0, rung: 1 };
}

function playHandover(solo: Solo): void {
  const handover = takeHandover();
  if (handover) replaceMatch(solo, { ...handover, rung: handover.rung ?? solo.now.value?.rung ?? 1 });
}

export default function PracticePage(): JSX.Element {
  const solo = useSolo(PRACTICE_KEY, { fresh }, playHandover);
  return (
    <SoloStage
      solo={solo}
      title={text("practice")}
      advice={text("buildFirst")}
      next={(end) => (
        <IconButton labelled primary icon="restart" label={text("newMatch")} onClick={() => restart(solo, end)} />
      )}
      settings={(now) => <Settings solo={solo} now={now} />}
    />
  );
}

function restart(solo: Solo, { record, seat, rung }: Save, options: Options = {}): void {
  replaceMatch(solo, { record: newRecord({ ...record.options, ...options }), seat, rung });
}

/** They show the match on the board, so changing one begins another. */
function Settings({ solo, now }: { solo: Solo; now: Moment }): JSX.Element {
  const { record, view } = now;
  const { rule } = record.options;
  return (
    <section class="mp-settings" aria-label={text("settings")}>
      <Select
        labelled
        label={text("opponent")}
        value={now.rung}
        options={RUNGS.map((value) => ({ value, label: `${value} ${rungName(value)}` }))}
        onChange={(rung) => restart(solo, { ...now, rung })}
      />
      <SeatChoice
        label={text("you")}
        seats={view.seats}
        value={now.seat}
        onChange={(seat) => restart(solo, { ...now, seat })}
      />
      <RuleSelect options={record.options} onChange={(options) => restart(solo, now, options)} />
      <BoardSelect
        value={view.board}
        onChange={(board) => {
          const kept = rulesFor(board).find(({ value }) => value === rule);
          restart(solo, { ...now, seat: now.seat % 2 }, { board, rule: kept?.value ?? "drawn" });
        }}
      />
      <div class="wide mp-last-setting">
        <BuildChoice value={view.build} onChange={(build) => restart(solo, now, { build })} />
        {!view.result && (
          <IconButton labelled icon="restart" label={text("newMatch")} onClick={() => restart(solo, now)} />
        )}
      </div>
    </section>
  );
}
