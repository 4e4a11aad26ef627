import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Live } from "./live";
import { Room } from "./room/room";

/** A room on a socket whose server is the test. */
function table(t: TestContext) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const sent: { type: string; command?: { id: string; revision: number; action?: string } }[] = [];
  const socket = {
    onmessage: null as ((event: MessageEvent) => void) | null,
    onclose: null as (() => void) | null,
    send: (text: string) => sent.push(JSON.parse(text)),
    reconnect: t.mock.fn(),
    close: t.mock.fn(),
  };
  const room = new Room("m", new Live(() => socket));
  const leave = room.watch();
  const say = (message: object) => socket.onmessage?.({ data: JSON.stringify(message) } as MessageEvent);
  const show = (revision: number, id = "m") => say({ type: "snapshot", snapshot: { id, revision } });
  const commands = () => sent.flatMap(({ command }) => command ?? []);
  say({ type: "hello" });
  show(5);
  return { room, socket, sent, say, show, commands, leave };
}

test("an unanswered command is sent again under its id, after a break and after a busy server", async (t) => {
  const { room, socket, say, commands } = table(t);
  const sending = room.send({ type: "act", action: "h8" });
  const [first] = commands();
  socket.onclose?.();
  say({ type: "hello" });
  say({ type: "answer", id: first?.id, error: { code: "unavailable" } });
  t.mock.timers.tick(2000);
  assert.deepEqual(commands(), [first, first, first]);

  say({ type: "answer", id: first?.id, snapshot: { id: "m", revision: 6 } });
  await sending;
  say({ type: "hello" });
  assert.deepEqual([commands().length, room.seen.value?.match.revision], [3, 6]);
});

test("a refused command is thrown, and not sent again", async (t) => {
  const { room, say, commands } = table(t);
  const sending = room.send({ type: "act", action: "h8" });
  say({ type: "answer", id: commands()[0]?.id, error: { code: "occupied", message: "h8 is taken" } });
  await assert.rejects(sending, /h8 is taken/);
  say({ type: "hello" });
  assert.deepEqual([commands().length, room.sending.value], [1, null]);
});

test("drafts go one at a time, skip to the latest, and hold up no commit", async (t) => {
  const { room, say, commands } = table(t);
  const actions = () => commands().map(({ action }) => action);
  for (const action of ["T1,1", "T2,2", "T3,3"]) room.draft(action, 0);
  assert.deepEqual(actions(), ["T1,1"]);

  say({ type: "answer", id: commands()[0]?.id, error: { code: "stale_revision" } });
  await new Promise(setImmediate);
  void room.send({ type: "act", action: "T4,4" });
  assert.deepEqual(actions(), ["T1,1", "T3,3", "T4,4"]);
});

test("a late snapshot, or another table's, changes nothing", (t) => {
  const { room, show } = table(t);
  show(4);
  show(9, "other");
  assert.equal(room.seen.value?.match.revision, 5);
});

test("a link that answers no ping is replaced", (t) => {
  const { socket, say } = table(t);
  t.mock.timers.tick(10_000);
  say({ type: "pong" });
  t.mock.timers.tick(10_000);
  assert.equal(socket.reconnect.mock.callCount(), 0);
  t.mock.timers.tick(10_000);
  assert.equal(socket.reconnect.mock.callCount(), 1);
});

test("the socket closes once nothing is watched, so that the guest counts as away", (t) => {
  const { socket, sent, leave } = table(t);
  leave();
  t.mock.timers.tick(5000);
  assert.deepEqual([sent.at(-1)?.type, socket.close.mock.callCount()], ["unwatch_match", 1]);
});
