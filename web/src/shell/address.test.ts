import assert from "node:assert/strict";
import { test } from "node:test";
import { address, onTravel, pushAddress, replaceAddress } from "./address";

test("a held key stays within Safari's limit, and each entry of the history keeps its last address", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const entries = ["/en/"];
  const window = new EventTarget();
  let writes = 0;
  Object.assign(globalThis, {
    addEventListener: window.addEventListener.bind(window),
    location: {
      search: "",
      get pathname() {
        return entries.at(-1);
      },
    },
    history: {
      pushState: (_state: null, _title: string, url: string) => entries.push(url),
      replaceState(_state: null, _title: string, url: string) {
        writes++;
        entries.splice(-1, 1, url);
      },
    },
  });
  onTravel(() => undefined);

  replaceAddress("/en/first");
  assert.deepEqual(entries, ["/en/first"]);
  for (let step = 1; step <= 1200; step++) {
    t.mock.timers.tick(25);
    replaceAddress(`/en/${step}`);
    assert.equal(address(), `/en/${step}`);
  }
  assert.equal(writes, 90);
  t.mock.timers.tick(500);
  assert.deepEqual(entries, ["/en/1200"]);

  replaceAddress("/en/left");
  pushAddress("/en/next");
  assert.deepEqual(entries, ["/en/left", "/en/next"]);

  replaceAddress("/en/late");
  entries.pop();
  window.dispatchEvent(new Event("popstate"));
  t.mock.timers.tick(500);
  assert.deepEqual([address(), entries], ["/en/left", ["/en/left"]]);
});
