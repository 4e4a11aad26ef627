// What the tests of Minpentai's local pages share.
import type { Locator, Page } from "playwright-core";
import { button, status } from "./harness";

export const PRACTICE = "tabletope/v1/game/minpentai/practice";

export function recordOf(options: object, actions: string[] = []) {
  return { format: "tabletope/1", game: "minpentai", options, seed: 1, actions };
}

/** A script that leaves a practice match unless one is there already. Rung 3 is Builder, who never shoots. */
export function saved(options: object, seat = 0, rung = 3, seed = 1): string {
  const save = JSON.stringify({ record: { ...recordOf(options), seed }, seat, rung });
  // It also runs in the blank page that a tab starts with, which has no storage.
  return `if (location.host) localStorage["${PRACTICE}"] ??= ${JSON.stringify(save)};`;
}

export function square(page: Page, at: string): Locator {
  return page.locator(`[data-square="${at}"]`);
}

export function link(page: Page, name: string): Locator {
  return page.getByRole("link", { name, exact: true });
}

/** Builds so many towers a turn to the end. Two beat Rival. */
export async function hoard(page: Page, towers = 2): Promise<void> {
  for (let turn = 1; ; turn++) {
    await status(page, new RegExp(`Turn ${turn} of|Last turn|win|lose|draw|are out`));
    const now = (await page.getByRole("status").textContent()) ?? "";
    if (/win|lose|draw|are out/.test(now)) return;
    for (const left of [4, 0].slice(0, towers)) {
      // As a screen reader clicks, which waits for no frame.
      await page.locator('[aria-label*="free to place on"]').first().dispatchEvent("click");
      await page.getByText(`Points: ${left}`).waitFor();
    }
    await button(page, towers > 0 ? "Go" : "Pass").dispatchEvent("click");
    if (now.includes("Last turn")) return status(page, /win|lose|draw|are out/);
  }
}
