import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import { useImport } from "../ui/useImport";
import { useSight } from "../ui/useSight";
import messages from "./messages.json";
import "./tessera-card.css";

const text = translator(messages);

const loadPreview = () => import("../games/tessera/preview/Preview");

/** Its preview needs the rules, so neither is fetched until the card comes into sight. */
export function TesseraCard(): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const sight = useSight(picture);

  return (
    <section class="tessera-teaser panel">
      <div ref={picture}>{sight !== "unseen" && <LazyPreview inSight={sight === "in"} />}</div>
      <h2>
        <a href={href("tessera")}>{text("tesseraHeading")}</a>
      </h2>
      <p>{text("tesseraTeaser")}</p>
    </section>
  );
}

function LazyPreview({ inSight }: { inSight: boolean }): JSX.Element | null {
  const { module } = useImport(loadPreview);
  return module && <module.default inSight={inSight} />;
}
