// How to join, large enough for the back row.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { isLocalOnly } from "../../online/room/links";
import { QrCode } from "../../online/room/QrCode";
import { href } from "../../shell/router";
import { Select } from "../../ui/Select";
import type { Class } from "../../wire/api";
import { codeText } from "../code";
import { useClasses } from "../useClasses";
import messages from "./messages.json";

const text = translator(messages);

export function Doorway({ view }: { view: Class }): JSX.Element {
  const served = useClasses()?.origins;
  const origins = isLocalOnly() ? served : [location.origin];
  const [chosen, choose] = useState<string>();
  const origin = chosen ?? origins?.[0] ?? location.origin;
  return (
    <section class="panel doorway" aria-label={text("howToJoin")}>
      <div>
        <p>{text("goTo")}</p>
        <p class="doorway-address">{`${new URL(origin).host}/class`}</p>
        <p>{text("typeCode")}</p>
        <p class="class-code">{codeText(view.code)}</p>
      </div>
      <QrCode url={origin + href(`class/${view.code}`)} label={text("qrCode")} />
      {view.locked && <p class="doorway-warning">{text("lockedNote")}</p>}
      {origins?.length === 0 && (
        <p class="doorway-warning">
          {text("onlyHere")} <code>{`tabletope serve --addr :${location.port || 80}`}</code>
        </p>
      )}
      {origins && origins.length > 1 && (
        <Select
          labelled
          label={text("otherAddress")}
          value={origin}
          options={origins.map((value) => ({ value, label: new URL(value).host }))}
          onChange={choose}
        />
      )}
    </section>
  );
}
