import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import type { Class, Pupil } from "../wire/api";
import messages from "./messages.json";
import { pointsText } from "./wording";

const text = translator(messages);

interface Props {
  view: Class;
  onRemove?: (pupil: Pupil) => void;
}

export function Standings({ view, onRemove }: Props): JSX.Element {
  return (
    <table class="class-standings">
      <thead>
        <tr>
          <th scope="col">{text("rank")}</th>
          <th scope="col">{text("name")}</th>
          <th scope="col">{text("points")}</th>
          <th scope="col" class="detail">
            {text("record")}
          </th>
          <th scope="col" class="detail">
            {text("tiebreak")}
          </th>
          {onRemove && <td />}
        </tr>
      </thead>
      <tbody>
        {view.pupils.map((pupil) => (
          <tr key={pupil.number} aria-current={pupil.number === view.you || undefined}>
            <td>{pupil.rank}</td>
            <th scope="row">
              <PupilName pupil={pupil} />
            </th>
            <td>
              <strong>{pointsText(pupil.points)}</strong>
            </td>
            <td class="detail">{[pupil.wins, pupil.draws, pupil.losses].join("–")}</td>
            <td class="detail">{pointsText(pupil.tiebreak)}</td>
            {onRemove && (
              <td>
                <RemoveButton pupil={pupil} onRemove={onRemove} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Before the first round there is nothing to rank, and many names must fit on a screen. */
export function Register({ view, onRemove }: Props): JSX.Element {
  return (
    <ul class="class-register">
      {view.pupils.map((pupil) => (
        <li key={pupil.number}>
          <PupilName pupil={pupil} />
          {onRemove && <RemoveButton pupil={pupil} onRemove={onRemove} />}
        </li>
      ))}
    </ul>
  );
}

function PupilName({ pupil: { name, away, busy } }: { pupil: Pupil }): JSX.Element {
  return (
    <span class="pupil-name">
      <bdi>{name}</bdi> {(away || busy) && <small>{text(away ? "away" : "busy")}</small>}
    </span>
  );
}

function RemoveButton({ pupil, onRemove }: { pupil: Pupil; onRemove: (pupil: Pupil) => void }): JSX.Element {
  return <IconButton icon="close" label={text("removeNamed", { name: pupil.name })} onClick={() => onRemove(pupil)} />;
}
