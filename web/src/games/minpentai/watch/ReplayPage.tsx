import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href, query } from "../../../shell/router";
import { useAnswer } from "../../../ui/useAnswer";
import { Waiting } from "../../../ui/Waiting";
import { PieceIcon } from "../board/art";
import { engine } from "../engine";
import { explainRefusal, RUNGS, rungName, seatName } from "../names";
import { isClimbed } from "../solo/wins";
import { ImportButton } from "./ImportButton";
import messages from "./messages.json";
import { Watch } from "./Watch";
import "./watch.css";

const text = translator(messages);

export default function ReplayPage(): JSX.Element {
  const match = query.value.get("match");
  return match === null ? <NoMatch /> : <Linked match={match} />;
}

function Linked({ match }: { match: string }): JSX.Element {
  const { value, failure } = useAnswer(
    async (signal) => engine.turn({ record: await engine.unlink(match, signal), seat: null }, signal),
    [match],
  );
  if (failure) return <NoMatch cause={explainRefusal(failure.error)} />;
  if (!value) return <Waiting />;
  // The link only claims its rung. The claim is dropped unless the record is a win for the climber's seat.
  const isWin = value.view.seats === 2 && isClimbed(value.view);
  const rung = RUNGS.find((known) => isWin && String(known) === query.value.get("rung"));
  return (
    <Watch
      record={value.record}
      seat={[0, 1, 2, 3].find((seat) => String(seat) === query.value.get("as"))}
      rung={rung}
      subtitle={rung && text("winOver", { rung: rungName(rung) })}
      names={rung && [seatName(0), rungName(rung)]}
    >
      {rung && (
        <a class="button primary" href={href("minpentai/ladder")}>
          {text("climb")}
        </a>
      )}
    </Watch>
  );
}

function NoMatch({ cause }: { cause?: string }): JSX.Element {
  return (
    <div class="plain-page mp-no-match">
      <PieceIcon kind="glider" />
      <h1>{text("title")}</h1>
      {cause && <p role="alert">{cause}</p>}
      <p>{text("openOne")}</p>
      <ImportButton primary />
    </div>
  );
}
