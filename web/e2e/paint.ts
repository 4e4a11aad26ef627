// With no graphics card, a third of a test's time goes on pixels that it never looks at.
import type { Page } from "playwright-core";

/** A script after which a page is laid out, hit and scrolled as ever, but not painted, nor are its decorative pictures. */
export const UNPAINTED = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html:not([data-painting]) { opacity: 0 } .shape-picture { max-width: 0 }");
  document.adoptedStyleSheets = [sheet];
}`;

/** Shows such a page for as long as something looks at its colours. */
export async function whilePainted<Seen>(page: Page, look: () => Promise<Seen>): Promise<Seen> {
  const paint = (on: boolean) =>
    page.evaluate((on) => document.documentElement.toggleAttribute("data-painting", on), on);
  await paint(true);
  const seen = await look();
  await paint(false);
  return seen;
}
