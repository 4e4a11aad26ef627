import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { isLocalOnly } from "../../../online/room/links";
import messages from "../../../online/room/messages.json";
import { QrCode } from "../../../online/room/QrCode";
import { href } from "../../../shell/router";
import { ShareLink } from "../../../ui/ShareLink";
import "../../../online/room/room.css";

const text = translator(messages);

export function Invite({ id, withCode }: { id: string; withCode?: boolean }): JSX.Element {
  const url = location.origin + href(`season/${id}`);
  return (
    <>
      {withCode && <QrCode url={url} label={text("qrCode")} />}
      <ShareLink url={url} label={text("invitationLink")} />
      {isLocalOnly() && <p class="season-note">{text("localOnly")}</p>}
    </>
  );
}
