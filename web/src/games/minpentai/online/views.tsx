import type { JSX } from "preact";
import type { ReplayProps } from "../../../online/online-game";
import { TableLink } from "../../../online/room/links";
import { ReplayLink } from "../../../online/room/ReplayLink";
import { Watch } from "../watch/Watch";

export { Match } from "./Match";

export function Replay({ id, round, record }: ReplayProps): JSX.Element {
  return (
    <Watch record={record}>
      <ReplayLink id={id} round={round} />
      <TableLink id={id} />
    </Watch>
  );
}
