import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { translator } from "../i18n/translate";
import { outdated } from "../offline/version";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import { type Notice, notice } from "./notice";
import { path } from "./router";

const text = translator(messages);

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15000;

function dismiss(): void {
  notice.value = null;
}

function Action({ label, run, href }: NonNullable<Notice["action"]>): JSX.Element {
  function act(): void {
    dismiss();
    run();
  }
  return href ? (
    <a class="button" href={href()} onClick={act}>
      {label()}
    </a>
  ) : (
    <button type="button" class="button" onClick={act}>
      {label()}
    </button>
  );
}

export function Notices(): JSX.Element {
  const shown = notice.value;

  useEffect(() => dismiss, [path.value]);
  useEffect(() => {
    if (!shown || shown.error) return;
    const timer = setTimeout(dismiss, shown.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={shown.error ? "notice error" : "notice"}>
          <p>
            {shown.text()}
            {shown.detail && <small lang="en">{shown.detail}</small>}
          </p>
          {shown.action && <Action {...shown.action} />}
          <IconButton icon="close" label={text("dismiss")} onClick={dismiss} />
        </div>
      )}
      {!shown && outdated.value && (
        <div class="notice">
          <p>{text("outdated")}</p>
          <Action label={() => text("reload")} run={() => location.reload()} />
          <IconButton icon="close" label={text("dismiss")} onClick={() => (outdated.value = false)} />
        </div>
      )}
    </div>
  );
}
