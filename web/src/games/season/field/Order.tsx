// The move in hand: what it would do, its price, and the button that makes it.
import type { JSX, Ref } from "preact";
import { translator } from "../../../i18n/translate";
import { NameField } from "../../../online/NameField";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import type { Split } from "../../../wire/season";
import { ShortWarning } from "../guide/Warning";
import { Money, PlayMoney } from "../Money";
import { useMover } from "../moves";
import { type SeasonProps, type Sitting, weightText } from "../sitting";
import { useOffer } from "../useOffer";
import messages from "./messages.json";
import type { Site } from "./sites";
import { Tools } from "./Tools";
import { DIRECTIONS, type Plan } from "./usePlan";
import type { Survey } from "./useSurvey";
import { siteText } from "./wording";

const text = translator(messages);

const ARROWS = { N: "up", E: "right", S: "down", W: "left" } as const;

interface Props extends SeasonProps {
  survey: Survey;
  plan: Plan;
  form: Ref<HTMLFormElement>;
}

export function Order({ room, sitting, survey, plan, form }: Props): JSX.Element {
  const { wallet } = sitting.view;
  const { tool, site, placement } = plan;
  const siteVerb = site && verbAt(site);
  const move = siteVerb ? `${siteVerb} ${site.number}` : (placement?.move ?? null);
  const { offer, objection } = useOffer(sitting, move);
  const [busy, make] = useMover({ room, sitting });
  const order = offer && !objection && !busy ? offer.order : null;
  const flies = tool === "ram" || tool === "glider";
  const verb = tool === "sigil" ? siteVerb : flies ? "fire" : "build";
  const label = move && verb ? (wallet || verb !== "plant" ? verb : "joinAndPlant") : (`propose/${tool}` as const);

  return (
    <form
      ref={form}
      class="season-order season-box panel"
      aria-label={text("yourMove")}
      onSubmit={(event) => {
        event.preventDefault();
        if (!move) plan.take(tool);
        else if (order) make(order, placement ? plan.clear : undefined);
      }}
    >
      <Tools sitting={sitting} sites={survey.sites} plan={plan} />
      <div class="season-intent">
        <div role="status">
          <strong>{site ? siteText(sitting, site) : headline(plan, survey)}</strong>
          <p class={objection ? "season-note alarm" : "season-note"}>{objection ?? advice(sitting, plan, survey)}</p>
        </div>
        {flies && (
          <Choice
            bare
            label={text("direction")}
            value={plan.direction}
            options={DIRECTIONS.map((value) => ({ value, label: text(value), content: <Icon name={ARROWS[value]} /> }))}
            onChange={plan.turn}
          />
        )}
      </div>
      {!wallet && move && <NameField />}
      <div class="season-pay">
        <p class="season-note">
          <PlayMoney />
          {wallet && (
            <span>
              {text("youHave")} <Money amount={wallet.balance} />
            </span>
          )}
        </p>
        <button
          type="submit"
          class={move ? "button primary" : "button"}
          aria-disabled={move !== null && !order}
          // The button changes its job when pressed, so a double click must not buy what the first click proposed.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {text(label)}
          {offer && offer.quote.cost > 0 && <Money amount={offer.quote.cost} />}
        </button>
      </div>
      {!wallet?.spent && <ShortWarning />}
      {offer?.quote.split && <SplitBar split={offer.quote.split} />}
    </form>
  );
}

function verbAt({ sigil }: Site): "plant" | "repair" | null {
  if (!sigil) return "plant";
  return sigil.owner === "own" && sigil.condition === "cracked" ? "repair" : null;
}

/** What a piece would do, or else what to do next. */
function headline({ tool, course, placement, nowhere }: Plan, { sites }: Survey): string {
  if (nowhere) return text("nowhere");
  if (!placement) return text(tool === "sigil" ? "pickSite" : "pickPlace");
  if (!course) return text(tool);
  const own = (numbers: number[]) => numbers.filter((number) => sites[number]?.sigil?.owner === "own").length;
  const effects = [
    ["breaksTheirs", course.broken.length - own(course.broken)],
    ["breaksOwn", own(course.broken)],
    ["savesOwn", own(course.saved)],
    ["savesTheirs", course.saved.length - own(course.saved)],
  ] as const;
  const told = effects.filter(([, count]) => count > 0).map(([effect, count]) => text(effect, { count }));
  return told.join(" ") || text("changesNothing");
}

function advice({ view }: Sitting, { tool, site, nowhere }: Plan, { failing }: Survey): string {
  const { wallet, settings, prices } = view;
  if (nowhere) return text("nowhereText", { reach: settings.reach });
  if (tool === "post") return text("postText", { count: wallet?.postsLeft ?? settings.posts });
  if (tool !== "sigil") return text(`${tool}Text`, { count: prices.budget });
  if (!site) return text("sigilText");
  if (!site.sigil) return text("plantText");
  const { condition, tottering, captured, owner } = site.sigil;
  if (condition === "ruin") return text("ruinText");
  if (verbAt(site)) return text("repairText");
  if (failing.includes(site.number)) return text(tottering ? "willFall" : "willCrack");
  if (tottering) return text("tottering");
  if (captured > 0) return text("captured", { weight: weightText(captured) });
  return text(owner === "own" ? "plantedText" : "rivalText");
}

/** Where a sigil's price goes, to scale. */
function SplitBar({ split }: { split: Split }): JSX.Element {
  const parts = ["tribute", "chest", "burn", "operations"] as const;
  return (
    <details class="season-split season-note">
      <summary>{text("whereItGoes")}</summary>
      <div aria-hidden="true">
        {parts.map((part) => (
          <i key={part} style={{ flexGrow: split[part] }} />
        ))}
      </div>
      <ul>
        {parts.map((part) => (
          <li key={part}>
            {text(part)} <Money amount={split[part]} />
          </li>
        ))}
      </ul>
      <p>{text("slippage")}</p>
    </details>
  );
}
