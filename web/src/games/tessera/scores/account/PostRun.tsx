import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../../i18n/translate";
import { href } from "../../../../shell/router";
import { Icon } from "../../../../ui/Icon";
import type { RunRequest } from "../../../../wire/api";
import { modeOf } from "../../runs/run";
import { Failure } from "./Failure";
import messages from "./messages.json";
import { SignInForm } from "./SignInForm";
import { account, loadStatus, nameOf, post } from "./session";
import { useAttempt } from "./useAttempt";
import "./account.css";

const text = translator(messages);

interface Props {
  record: RunRequest["record"];
  /** The date on which a daily was started, or null for open play. */
  day: string | null;
}

/** One tap posts a finished run to the player's own repository, after a sign-in if there is none. */
export function PostRun({ record, day }: Props): JSX.Element {
  const [stage, setStage] = useState<"fresh" | "tapped" | "posted">("fresh");
  const attempt = useAttempt();
  const run: RunRequest = { record, ...(day && { day }) };
  const mode = modeOf(record);
  const board = href("tessera/scores", { source: "network", mode, ...(day ? { day } : { board: "open" }) });
  const who = account.value;

  async function send(): Promise<void> {
    await loadStatus(); // another tab may have signed in or out
    setStage("tapped");
    if (!account.value) return;
    await post(run);
    setStage("posted");
  }

  return (
    <div class="account">
      <p role="status">
        {stage === "posted" && who && (
          <>
            {text("postedAs", { name: nameOf(who) })} <a href={board}>{text("seeBoard")}</a>
          </>
        )}
      </p>
      <Failure of={attempt.failure} />
      {stage === "tapped" && !who && <SignInForm returnTo={board} run={run} />}
      {(stage === "fresh" || (stage === "tapped" && who)) && (
        <button type="button" class="button" aria-disabled={attempt.busy} onClick={() => attempt.run(send)}>
          <Icon name="globe" />
          {text(attempt.busy ? "posting" : "post")}
        </button>
      )}
    </div>
  );
}
