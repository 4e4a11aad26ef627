import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { ShareLink } from "../../../ui/ShareLink";
import { RUNGS, type Rung, rungName, rungText } from "../names";
import { BuildChoice } from "../stage/choices";
import { useReplayLink } from "../watch/link";
import messages from "./messages.json";
import { SoloStage } from "./SoloStage";
import { ladderKey, newRecord, type Save } from "./saves";
import type { Moment, Solo } from "./solo";
import { replaceMatch, useSolo } from "./useSolo";
import { CLIMBER, isClimbed, keepWin, ladderBuild } from "./wins";

const text = translator(messages);

export function LadderMatch({ rung }: { rung: Rung }): JSX.Element {
  const fresh = (): Save => ({ record: newRecord({ build: ladderBuild.value }), seat: CLIMBER, rung });
  // A match with no turn played yet gives way to the way of building that was chosen on the ladder.
  const onOpen = (solo: Solo) => {
    const now = solo.now.value;
    if (now?.record.actions.length === 0 && now.view.build !== ladderBuild.value) void solo.replace(fresh());
  };
  const solo = useSolo(ladderKey(rung), { fresh, onEnd: keepWin }, onOpen);
  const restart = () => replaceMatch(solo, fresh());
  const above = RUNGS.find((other) => other > rung);
  return (
    <SoloStage
      solo={solo}
      title={text("rung", { rung })}
      advice={rung === 1 ? text("buildFirst") : undefined}
      reward={(end) => isClimbed(end.view) && <ShareWin end={end} />}
      next={(end) =>
        isClimbed(end.view) ? (
          <a class="button primary" href={href("minpentai/ladder", above && { rung: above })}>
            <Icon name="up" />
            {text(above ? "nextRung" : "ladder")}
          </a>
        ) : (
          <IconButton labelled primary icon="restart" label={text("tryAgain")} onClick={restart} />
        )
      }
      settings={({ view }) => (
        <section class="mp-settings" aria-label={text("settings")}>
          <dl class="mp-rule wide">
            <div>
              <dt>{rungName(rung)}</dt>
              <dd>{rungText(rung)}</dd>
            </div>
          </dl>
          <div class="wide mp-last-setting">
            <BuildChoice
              value={view.build}
              onChange={(build) => {
                ladderBuild.value = build;
                restart();
              }}
            />
            <IconButton labelled icon="restart" label={text("newMatch")} onClick={restart} />
          </div>
          <a class="button wide" href={href("minpentai/ladder")}>
            {text("allRungs")}
          </a>
        </section>
      )}
    />
  );
}

function ShareWin({ end: { record, rung } }: { end: Moment }): JSX.Element | null {
  const url = useReplayLink(record, { rung });
  if (!url) return null;
  return (
    <>
      <small class="mp-share-caption" aria-hidden="true">
        {text("shareWin")}
      </small>
      <ShareLink url={location.origin + url} label={text("shareWin")} />
    </>
  );
}
