import { effect } from "@preact/signals";
import { preference } from "./storage";

export type Theme = "moonlit" | "plain";

const wantsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)").matches;

export const theme = preference<Theme>("theme", ["moonlit", "plain"], wantsContrast ? "plain" : "moonlit");

export function startTheme(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    const sky = getComputedStyle(root).getPropertyValue("--sky");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  });
}
