// Chains and the count, on any flat picture of stones. Each mark fits a cell one unit across.
import type { JSX } from "preact";
import type { Cell } from "../scene";
import { crossedOut, litChain } from "../study/chains";
import { centreOf } from "./outlines";
import type { PointsProps } from "./painter";

const CROSS = "M-.2-.2.2.2M-.2.2.2-.2";

/** Territory, and the crosses on dead stones. */
export function Count({ spots, scene }: PointsProps): JSX.Element {
  const crossed = new Set(crossedOut(scene));
  return (
    <>
      {spots.map((spot) => {
        const owner = scene.study?.territory.get(spot.cell);
        if (owner === undefined && !crossed.has(spot.cell)) return null;
        const [kind, d] = owner === undefined ? ["cross", CROSS] : [`territory of-${owner}`, "M-.17-.17h.34v.34h-.34z"];
        return <path key={`${spot.x},${spot.y}`} class={kind} transform={centreOf(spot)} d={d} />;
      })}
    </>
  );
}

/** Rings the stones of the lit chain, and dots its liberties. */
export function LitChain({ spots, scene, hovered }: PointsProps & { hovered: Cell | null }): JSX.Element {
  const { stones, liberties } = litChain(scene, hovered);
  const circles = (cells: readonly Cell[], kind: string, radius: number) =>
    spots
      .filter((spot) => cells.includes(spot.cell))
      .map((spot) => <circle key={`${spot.x},${spot.y}`} class={kind} transform={centreOf(spot)} r={radius} />);
  return (
    <>
      {circles(stones, "chained", 0.46)}
      {circles(liberties, "liberty", 0.16)}
    </>
  );
}
