import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axeCore from "axe-core";
import type { Page } from "playwright-core";
import { whilePainted } from "./paint";

declare const axe: typeof axeCore;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe objects to. */
export async function audit(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${AXE}; undefined`);
  return whilePainted(page, () =>
    page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    }),
  );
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
