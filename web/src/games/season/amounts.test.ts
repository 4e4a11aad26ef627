import assert from "node:assert/strict";
import { test } from "node:test";
import { amountText, exactText, parseAmount } from "./amounts";

test("an amount is rounded for reading, but never to nothing", () => {
  assert.equal(amountText(3_009_000, "eth"), "0.00301");
  assert.equal(amountText(100_000_000, "eth"), "0.1");
  assert.equal(amountText(1, "eth"), "0.000000001");
  assert.equal(amountText(-1_250_000, "eth", true), "−0.00125");
  assert.equal(amountText(1_250_000, "eth", true), "+0.00125");
  assert.equal(amountText(1_200_000, "eth", true), "+0.00120");
  assert.equal(amountText(0, "eth", true), "0");
  assert.equal(amountText("979040540270", "taufa"), "979,041");
});

test("an amount is read however it is typed", () => {
  for (const typed of ["0.01", ".01", " 0,01 ", "０．０１", "0。01", "0,010", "00.010000000"])
    assert.equal(parseAmount(typed, "eth"), "10000000", typed);
  assert.equal(parseAmount("979,040.54", "taufa"), "979040540000");
  assert.equal(parseAmount("1,250", "taufa"), "1250000000");
});

test("what is no amount is refused", () => {
  for (const typed of ["", ".", "0", "-1", "1e3", "0.1.2", "ten", "0.0000000001", "1000000000"])
    assert.equal(parseAmount(typed, "eth"), null, typed);
});

test("an exact amount reads back, even above 2^53", () => {
  for (const tokens of ["1", "1000000", "10000000", "100500", "9007199254740993"])
    assert.equal(parseAmount(exactText(tokens, "taufa"), "taufa"), tokens);
});
