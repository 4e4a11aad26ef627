import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { StoneArt } from "../board/flat/StoneArt";
import { locale } from "../i18n/locale";
import { translate, translator } from "../i18n/translate";
import { useUnreachable } from "../offline/useUnreachable";
import { ownTable } from "../online/own-table";
import { useImport } from "../ui/useImport";
import { Header } from "./Header";
import messages from "./messages.json";
import { Notices } from "./Notices";
import { attention } from "./notice";
import { routeAt } from "./route-at";
import { path } from "./router";
import { theme } from "./theme";
import "./shell.css";

const text = translator(messages);

const loadNeedsNetwork = () => import("../offline/NeedsNetwork");

export function App(): JSX.Element {
  const page = routeAt(path.value);
  const { module, failed } = useImport(useUnreachable(page) ? loadNeedsNetwork : page.load);
  const main = useRef<HTMLElement>(null);
  const firstPage = useRef(true);

  useEffect(() => {
    document.documentElement.lang = locale.value;
    document.title = [attention.value, translate(page.title)].filter(Boolean).join(" · ");
  }, [page, locale.value, attention.value]);

  // A new page takes the focus, as it would after a real page load.
  useEffect(() => {
    if (!firstPage.current) main.current?.focus({ preventScroll: true });
    firstPage.current = false;
  }, [page]);

  return (
    <>
      {theme.value === "moonlit" && <Backdrop />}
      <StoneArt theme={theme.value} />
      <a class="skip-link button" href="#main">
        {text("skip")}
      </a>
      <Header />
      <main id="main" ref={main} tabIndex={-1}>
        {module && <module.default />}
        {failed && (
          <div class="plain-page" role="alert">
            <p>{text("pageFailed")}</p>
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {text("reload")}
            </button>
          </div>
        )}
      </main>
      {ownTable.value && <OwnTable id={ownTable.value} />}
      <Notices />
    </>
  );
}

const loadGarden = () => import("./Garden");

/** The sky is there at once, and the garden fades into it. */
function Backdrop(): JSX.Element {
  const { module } = useImport(loadGarden);
  return <div class="garden">{module && <module.Garden />}</div>;
}

const loadReminder = () => import("../online/room/TableReminder");

function OwnTable({ id }: { id: string }): JSX.Element | null {
  const { module } = useImport(loadReminder);
  return module && <module.default key={id} id={id} />;
}
