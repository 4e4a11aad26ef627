import assert from "node:assert/strict";
import { test } from "node:test";
import { button, site } from "./harness";

/** The server's own tests page through a thousand. */
const TABLES = 30;

const { visit, server } = await site(["--list-every", "100ms", "--wait-away", "1h"]);

function post(route: string, body: object, cookie = ""): Promise<Response> {
  return fetch(`${server.url}/api/v1${route}`, { method: "POST", headers: { cookie }, body: JSON.stringify(body) });
}

async function openTableAs(name: string, surface: string): Promise<void> {
  const cookie = (await post("/session", { name })).headers.get("set-cookie")?.split(";")[0];
  const created = await post("/matches", { id: "1", game: "gomoku", options: { surface } }, cookie);
  assert.equal(created.status, 200, await created.text());
}

test("the lobby pages through its tables, filters them and follows changes", async (t) => {
  await Promise.all(Array.from({ length: TABLES }, (_, n) => openTableAs(`Host ${n}`, n % 3 ? "torus" : "sphere")));
  const page = await visit(t, "/en/lobby");
  const tables = page.getByRole("region", { name: "Public tables" });
  const hosts = new Set<string>();
  for (let number = 1; number <= 4; number++) {
    if (number > 1) await button(page, "Next page").click();
    await tables.getByText(`Page ${number} of 4`).waitFor();
    for (const host of await tables.locator("strong").allTextContents()) hosts.add(host);
  }
  assert.equal(hosts.size, TABLES);

  await page.getByRole("combobox", { name: "Surface" }).selectOption("sphere");
  await tables.getByText("Page 1 of 2", { exact: true }).waitFor();
  await openTableAs("Newcomer", "sphere");
  await tables.locator("li:first-child", { hasText: "Newcomer" }).waitFor();
});
