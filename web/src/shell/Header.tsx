import type { JSX } from "preact";
import { isLocale, LOCALE_NAMES, LOCALES, locale } from "../i18n/locale";
import { translator } from "../i18n/translate";
import { SoundSlot } from "../sound/SoundSlot";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { Menu } from "./menu/Menu";
import messages from "./messages.json";
import { href, switchLocale } from "./router";
import { theme } from "./theme";

const text = translator(messages);

export function Header(): JSX.Element {
  const plain = theme.value === "plain";
  return (
    <header class="site-header">
      <a class="brand" href={href("")} aria-label={text("home")}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="16" r="9" />
          <path d="M8.5 14.6C3.6 17.3 1 20.4 2 22.3c1.2 2.5 8.5 1.7 16.2-1.8S31.2 12.2 30 9.7c-.7-1.4-3.4-1.8-7-1.2" />
        </svg>
        <span>{text("brand")}</span>
      </a>
      <Menu />
      <SoundSlot />
      <label class="language">
        <Icon name="globe" />
        <span aria-hidden="true">{LOCALE_NAMES[locale.value]}</span>
        <select
          aria-label={text("language")}
          value={locale.value}
          onChange={({ currentTarget: { value } }) => isLocale(value) && switchLocale(value)}
        >
          {LOCALES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {LOCALE_NAMES[tag]}
            </option>
          ))}
        </select>
      </label>
      <IconButton
        icon="contrast"
        label={text("highContrast")}
        pressed={plain}
        onClick={() => {
          theme.value = plain ? "moonlit" : "plain";
        }}
      />
    </header>
  );
}
