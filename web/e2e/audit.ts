import type axeCore from "axe-core";
import type { Page } from "playwright-core";

declare const axe: typeof axeCore;

/** What axe objects to. The page must have been given axe's source. */
export async function audit(page: Page): Promise<string[]> {
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** The English words that a reader or a screen reader would meet. */
export async function englishLeftIn(page: Page): Promise<string[]> {
  const words = await page.evaluate(() => {
    const attributes = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    const texts = [...document.querySelectorAll("#app *")].flatMap((element) =>
      [...element.childNodes].map((node) => node.nodeValue),
    );
    return [document.title, ...texts, ...attributes].join(" ").match(/[a-z]{2,}/gi) ?? [];
  });
  return words.filter((word) => word !== "Tabletope" && word !== "English");
}
