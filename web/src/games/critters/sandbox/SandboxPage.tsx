import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Waiting } from "../../../ui/Waiting";
import { CrittersTabs } from "../Tabs";
import { Bench } from "./Bench";
import { BoardPanel } from "./BoardPanel";
import { FilePanel } from "./FilePanel";
import { Sandbox } from "./sandbox";
import { ToolPanel } from "./ToolPanel";
import { useShortcuts } from "./useShortcuts";
import { text } from "./wording";
import "./sandbox.css";

export default function SandboxPage(): JSX.Element {
  const sandbox = useMemo(() => new Sandbox(), []);
  useEffect(() => {
    void sandbox.start();
    return sandbox.keep();
  }, [sandbox]);
  useShortcuts(sandbox);

  const [board, failure] = [sandbox.world.board.value, sandbox.failure.value];
  return (
    <div class="sandbox">
      <header>
        <h1>{text("heading")}</h1>
        <CrittersTabs current="critters" />
        <p>{text("lead")}</p>
      </header>
      {board ? (
        <>
          <Bench sandbox={sandbox} board={board} />
          <div class="sandbox-panels">
            <ToolPanel sandbox={sandbox} />
            <BoardPanel sandbox={sandbox} board={board} />
            <FilePanel sandbox={sandbox} />
          </div>
        </>
      ) : (
        <Waiting label={text("loading")} failure={failure} onRetry={() => sandbox.start()} />
      )}
    </div>
  );
}
