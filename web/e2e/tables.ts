// Steps that every online test takes.
import type { Page } from "playwright-core";
import { button, moves, point } from "./harness";

/** Opens a table from the lobby as its form stands, and returns the invitation's link. */
export async function openTable(host: Page, name: string): Promise<string> {
  await host.getByLabel("Your name").fill(name);
  await button(host, "Open the table").click();
  return host.getByLabel("Invitation link", { exact: true }).inputValue();
}

/** Accepts the invitation on the page, in any language. */
export async function join(guest: Page, name: string): Promise<void> {
  await guest.locator(".invitation input[type=text]").fill(name);
  await guest.locator(".invitation [type=submit]").click();
}

/** The two pages of a gomoku game that has just begun, Black's first. One is in English. */
export async function bySeat(english: Page, other: Page): Promise<[Page, Page]> {
  await Promise.all([english, other].map((page) => page.getByRole("grid").waitFor()));
  const black = await english.locator(".players li").first().textContent();
  return black?.includes("Black · you") ? [english, other] : [other, english];
}

/** Plays points in turn from a ply, waiting until both players have each. */
export async function playOnline(seats: [Page, Page], points: string, from = 0): Promise<void> {
  for (const [i, name] of points.split(" ").entries()) {
    const mover = seats[(from + i) % 2 === 0 ? 0 : 1];
    await point(mover, name).click();
    await Promise.all(seats.map((page) => moves(page, from + i + 1)));
  }
}
