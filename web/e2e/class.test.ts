import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit } from "./audit";
import { button, choose, LAN_NAME, moves, PHONE, point, site, status } from "./harness";

const { visit, server } = await site();

test("a teacher takes three pupils on a LAN through two rounds", async (t) => {
  const baseURL = server.url.replace("127.0.0.1", LAN_NAME);
  await server.crash();
  await server.revive(["--origin", baseURL]);
  const teacher = await visit(t, "/en/class", { baseURL });
  await button(teacher, "Open a class").click();
  const code = await teacher.locator(".doorway .class-code").innerText();
  assert.equal(await teacher.locator(".doorway-address").innerText(), `${new URL(baseURL).host}/class`);

  const pupils = new Map<string, Page>();
  for (const [typed, known] of [
    ["小明", "小明"],
    ["小明", "小明 (2)"],
    ["=1+1", "=1+1"],
  ] as const) {
    const pupil = await visit(t, "/class", { ...PHONE, baseURL });
    await pupil.getByLabel("The code from your teacher").fill(code.toLowerCase());
    await button(pupil, "Enter").click();
    await pupil.getByLabel("Your name").fill(typed);
    await button(pupil, "Join the class").click();
    await pupil.getByRole("heading", { name: known, exact: true }).waitFor();
    pupils.set(known, pupil);
  }
  await status(teacher, "Ready to play: 3 of 3. One will play the computer.");
  await choose(teacher, "9×9");
  await button(teacher, "Start round 1").click();

  // The odd pupil moves first on the last board, and the computer answers.
  await teacher.locator(".wall-tile .flat-board").nth(1).waitFor();
  const [black, white, odd] = (await teacher.locator(".wall-player bdi").allInnerTexts()).map((name) =>
    pupils.get(name),
  );
  assert.ok(black && white && odd);
  await teacher.locator(".wall-tile").last().click();
  await teacher.locator(".projector :fullscreen").waitFor();
  await point(odd, "e5").click();
  await moves(odd, 2);
  await teacher.locator(".projector .play-status", { hasText: "White played" }).waitFor();
  await teacher.keyboard.press("w");
  await teacher.locator(".projector .why-sentence", { hasText: "White" }).waitFor();
  await button(teacher, "Back to all boards").click();
  await teacher.getByRole("img", { name: "Moves: 2" }).waitFor();

  await white.reload();
  await button(white, "Resign").click();
  await white.getByRole("button", { name: /resign/i }).click();
  await black.getByRole("link", { name: "Back to the class" }).click();
  await status(black, "You won against");
  await teacher.reload();
  await button(teacher, "End the round").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "End the round" }).click();
  await status(odd, "the teacher ended the game");
  assert.deepEqual(await audit(teacher), []);

  const [file] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Export CSV").click()]);
  const csv = readFileSync(await file.path(), "utf8");
  assert.match(
    csv,
    /^\ufeff"Rank","Name",.*\r\n1,".*",1,1,0,0,0,1\r\n2,".*",0.5,0,1,0,0,0.5\r\n3,".*",0,0,0,1,1,0\r\n$/,
  );
  assert.ok(csv.includes(`"'=1+1"`) && csv.includes('"小明 (2)"'));

  // One pupil is on the class's page, one has reloaded at the old board, and one has stayed there.
  await teacher.getByRole("combobox", { name: "Game" }).selectOption("chess");
  await button(teacher, "Start round 2").click();
  await Promise.all([black, white, odd].map((pupil) => pupil.locator(".with-men").waitFor()));

  await teacher.locator(".wall-tile").first().click();
  assert.equal(await teacher.locator(".award :focus").count(), 0);
  const winner = await teacher.locator(".award button").last().innerText();
  await button(teacher, winner).click();
  await teacher.getByRole("button", { name: "Award the game to" }).click();
  await status(pupils.get(winner) ?? teacher, /wins: the teacher ended the game/);
  await button(teacher, "Back to all boards").click();
  await button(teacher, "Remove =1+1").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await status(pupils.get("=1+1") ?? teacher, "Your teacher has removed you.");
});
