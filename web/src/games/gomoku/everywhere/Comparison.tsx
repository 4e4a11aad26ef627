// The seven small boards, the chosen one large, and the tools that change the stones.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Boards } from "../../../board/Boards";
import { StoneIcon } from "../../../board/flat/StoneArt";
import type { Owner } from "../../../board/scene";
import { translator } from "../../../i18n/translate";
import { pointText } from "../../../play/stones/point-text";
import { href } from "../../../shell/router";
import { surfaceText } from "../../../surfaces/surfaces";
import { Choice } from "../../../ui/Choice";
import { wayOf } from "../../../ui/history";
import { IconButton } from "../../../ui/IconButton";
import { offeredWith } from "../../../ui/offered";
import { useKeyDown } from "../../../ui/useKeyDown";
import { gomoku } from "../gomoku";
import type { GomokuSurface } from "../surfaces";
import type { Bench, Judged } from "./bench";
import { type Example, Examples } from "./Examples";
import { Gallery } from "./Gallery";
import messages from "./messages.json";
import { gomokuSurface } from "./url";
import { holderOf, sceneOf } from "./verdict";

const text = translator(messages);

interface Props {
  bench: Bench;
  judged: Judged;
  surface: Signal<GomokuSurface>;
  report: (error: unknown) => void;
}

export function Comparison({ bench, judged, surface, report }: Props): JSX.Element | null {
  const owner = useSignal<Owner>(0);
  const chosen = surface.value;
  const board = judged.boards.find((one) => one.surface === chosen);
  const scene = useMemo(() => board && sceneOf(judged, board, { owner: owner.value }), [board, owner.value]);
  if (!board || !scene) return null;
  const { layout } = board;
  const sizes = offeredWith(gomoku.sizesOn?.(chosen).offered ?? [], judged.size);

  function open({ size, position, surface: name }: Example): void {
    surface.value = gomokuSurface(name);
    bench.open({ size, position }).catch(report);
  }

  return (
    <>
      <Gallery judged={judged} chosen={chosen} onChoose={(value) => (surface.value = value)} />
      <p class="everywhere-verdict" role="status">
        {text("verdictOn", { surface: surfaceText(chosen), verdict: text(`${holderOf(board)}Has`) })}
      </p>
      <Boards
        layout={layout}
        scene={scene}
        onPick={(cell) => bench.toggle(layout.names[cell] ?? "", owner.value)}
        describe={(cell) => pointText(gomoku, layout, scene, cell)}
      />
      <Tools bench={bench} owner={owner} empty={scene.pieces.size === 0} />
      <div class="everywhere-notes">
        <Examples placing={judged} onOpen={open} />
        <Choice
          label={text("size")}
          value={judged.size}
          options={sizes.map((value) => ({ value, label: `${value}×${value}` }))}
          onChange={(size) => void bench.resize(size)}
        />
      </div>
      <p class="everywhere-gluing">
        {gomoku.gluingText(chosen)} <a href={href("gomoku", { surface: chosen })}>{text("play")}</a>
      </p>
    </>
  );
}

function Tools({ bench, owner, empty }: { bench: Bench; owner: Signal<Owner>; empty: boolean }): JSX.Element {
  const colours = ([0, 1] as const).map((value) => ({
    value,
    label: text(value === 0 ? "placeBlack" : "placeWhite"),
    content: (
      <>
        <StoneIcon owner={value} />
        {text(value === 0 ? "black" : "white")}
      </>
    ),
  }));
  const first = bench.history.undoable === 0;
  useKeyDown((event) => {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    bench.travel(way);
  });
  return (
    <div class="everywhere-tools">
      <Choice bare label={text("colour")} value={owner.value} options={colours} onChange={(to) => (owner.value = to)} />
      <IconButton icon="undo" label={text("undo")} disabled={first} onClick={() => bench.travel("undo")} />
      <IconButton icon="trash" label={text("clear")} disabled={empty} onClick={() => bench.clear()} />
    </div>
  );
}
