import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./audit";
import { button, PHONE, site } from "./harness";

const { visit } = await site();

test("a menu works by keyboard alone", async (t) => {
  const page = await visit(t, "/en/about");
  const focused = () => page.locator(":focus").textContent();
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.locator(".about").waitFor();
  await button(page, "Learn").press("Enter");
  await page.getByRole("link", { name: "Go lessons" }).waitFor();
  assert.deepEqual(await audit(page), []);
  await press("Tab ArrowDown");
  assert.equal(await focused(), "Go lessons");
  await press("Escape");
  assert.equal(await focused(), "Learn");
  await page.locator("nav [aria-expanded=true]").waitFor({ state: "detached" });

  await press("Enter");
  await page.getByRole("link", { name: "Go lessons" }).press("Enter");
  await page.locator("nav button[aria-current=true]", { hasText: "Learn" }).waitFor();
});

test("at 320 pixels the header fits, and every link in its sheet leads to a page", async (t) => {
  const page = await visit(t, "/en/about", { ...PHONE, viewport: { width: 320, height: 568 } });
  await button(page, "Menu About").click();
  assert.deepEqual(await audit(page), []);
  const links = await page.locator("nav a").evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  assert.ok(links.length > 20);
  for (const link of links) assert.equal((await page.request.get(link)).status(), 200, link);

  await page.getByRole("link", { name: "One position, every surface" }).click();
  await button(page, "Menu One position, every surface").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
