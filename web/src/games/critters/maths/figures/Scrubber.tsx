import type { JSX } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../../../ui/IconButton";
import type { Setting } from "../../../../wire/automaton";
import { isLive } from "../../board/cells";
import { Picture } from "../../board/Picture";
import { ask } from "../../engine";
import { Transport, transportOf } from "../../Transport";
import { World } from "../../world";
import { StandContext } from "../stand";
import { text } from "./wording";

const START: Setting = { width: 48, height: 48, edge: "torus", rule: "critters", scene: "moon", seed: 0 };
const LAST = 240;
const FLIPPED = { y: 24, x: 12 };

export default function Scrubber(): JSX.Element | null {
  const { fail, inSight } = useContext(StandContext);
  const world = useMemo(() => new World(ask, fail, 0, LAST), []);
  const [first, setFirst] = useState("");

  async function restart(): Promise<void> {
    if (await world.replace("sandbox.new", () => START)) setFirst(world.board.value?.fingerprint ?? "");
  }

  useEffect(() => {
    world.speed.value = 40;
    void restart();
    return () => world.stop();
  }, []);
  useEffect(() => world.pause(), [inSight]);

  const [board, grid] = [world.board.value, world.grid.value];
  if (!board || !grid || !first) return null;
  const verdict = board.fingerprint === first ? "asAtFirst" : board.generation === 0 ? "anotherPast" : "scrambled";
  return (
    <>
      <div class="figure-scrubber">
        <Picture grid={grid} label={text(verdict)} />
        <div>
          <dl>
            <dt>{text("displayCount")}</dt>
            <dd>{board.population}</dd>
            <dt>{text("rawCount")}</dt>
            <dd>{board.rawPopulation}</dd>
            <dt>{text("fingerprint")}</dt>
            <dd>
              <code>{board.fingerprint}</code>
            </dd>
            <dt>{text("firstFingerprint")}</dt>
            <dd>
              <code>{first}</code>
            </dd>
          </dl>
          <p role="status" class="figure-verdict" data-good={verdict === "asAtFirst"}>
            {text(verdict)}
          </p>
          <div class="figure-controls">
            <IconButton
              labelled
              icon="pencil"
              label={text("flip")}
              onClick={() => world.edit([FLIPPED], !isLive(grid, FLIPPED.y, FLIPPED.x))}
            />
            <IconButton labelled icon="restart" label={text("restart")} onClick={restart} />
          </div>
        </div>
      </div>
      <Transport {...transportOf(world)} min={0} max={LAST} />
    </>
  );
}
