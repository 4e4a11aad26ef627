// The way into a class: by its code, or by opening one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locale } from "../i18n/locale";
import { translator } from "../i18n/translate";
import { live } from "../online/connection";
import { newId, request } from "../online/http";
import { useBusy } from "../online/useBusy";
import { notice } from "../shell/notice";
import { href, navigate } from "../shell/router";
import type { Class, ClassRequest, ClassSummary, Session, SessionRequest } from "../wire/api";
import { codeText } from "./code";
import messages from "./messages.json";
import { useClasses } from "./useClasses";
import "./classroom.css";

const text = translator(messages);

const LONGEST_TYPED = 20;

function enter({ code }: Class): void {
  notice.value = null;
  navigate(href(`class/${code}`));
}

async function openClass(signal: AbortSignal): Promise<void> {
  const { guest } = await request<Session>("/session", signal);
  if (!guest) {
    await request("/session", signal, { name: text("teacher") } satisfies SessionRequest);
    live.reconnect();
  }
  enter(await request<Class>("/classes", signal, { id: newId() } satisfies ClassRequest));
}

export default function EntrancePage(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [busy, run] = useBusy();
  const own = useClasses()?.own ?? [];
  return (
    <div class="class-entrance">
      <header>
        <h1>{text("heading")}</h1>
        <p>{text("lead")}</p>
      </header>
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          // Spaces mean nothing in a code, and one more keeps an empty or dotted one from changing the route.
          run(async (signal) => enter(await request<Class>(`/classes/${encodeURIComponent(`${typed} `)}`, signal)));
        }}
      >
        <h2>{text("forPupils")}</h2>
        <label class="labelled">
          {text("codeLabel")}
          <input
            class="field class-code"
            type="text"
            required
            maxLength={LONGEST_TYPED}
            autocapitalize="characters"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {text("enter")}
        </button>
      </form>
      <section class="panel">
        <h2>{text("forTeachers")}</h2>
        <p>
          {text("teacherLead")} <a href={href("puzzles/print")}>{text("sheets")}</a>
        </p>
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(openClass)}>
          {text("open")}
        </button>
      </section>
      {own.length > 0 && <OwnClasses own={own} />}
    </div>
  );
}

function OwnClasses({ own }: { own: ClassSummary[] }): JSX.Element {
  const dates = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel own-classes">
      <h2>{text("ownClasses")}</h2>
      <ul>
        {own.map(({ code, role, closed, createdAt }) => (
          <li key={code}>
            <a class="class-code" href={href(`class/${code}`)}>
              {codeText(code)}
            </a>
            {[text(role === "teacher" ? "teacher" : "pupil"), dates.format(createdAt), closed && text("closedMark")]
              .filter(Boolean)
              .join(" · ")}
          </li>
        ))}
      </ul>
    </section>
  );
}
