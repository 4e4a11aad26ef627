// The order of the page. Its words are in messages.json.
import type { ComponentType } from "preact";
import type messages from "./messages.json";

export type Key = keyof typeof messages;

export interface FigureBlock {
  figure: number;
  caption: Key;
  load: () => Promise<{ default: ComponentType }>;
}

export type Block =
  | Key
  /** Its parts stand side by side where there is room. */
  | { formula: number; parts: string[]; stacked?: true }
  | { theorem: "theorem1" | "theorem2" | "theorem3" | "lemma" }
  | FigureBlock;

export const CHAPTERS: readonly { title: Key; blocks: Block[] }[] = [
  { title: "sources", blocks: ["sourcesNovel", "sourcesPhysics", "sourcesGame"] },
  {
    title: "rule",
    blocks: [
      "ruleCut",
      "ruleBlock",
      {
        formula: 1,
        stacked: true,
        parts: ["T b = b  (|b| = 2)", "T b = R C b  (|b| = 3)", "T b = C b  (|b| = 0, 1, 4)"],
      },
      "ruleDisplay",
      { formula: 2, parts: ["d_t = C^t x_t"] },
      { figure: 1, caption: "cutCaption", load: () => import("../figures/MovingCut") },
      "ruleGentle",
      { figure: 2, caption: "transitionsCaption", load: () => import("../figures/Transitions") },
    ],
  },
  {
    title: "theorems",
    blocks: [
      { theorem: "theorem1" },
      { figure: 3, caption: "permutationCaption", load: () => import("../figures/Permutation") },
      "theorem1After",
      { formula: 3, parts: ["d_{t+1} = U_t d_t", "d_t = U_t d_{t+1}"] },
      { theorem: "theorem2" },
      { formula: 4, parts: ["|d_t| = |d_0|", "t ∈ ℤ"] },
      "theorem2After",
      { figure: 4, caption: "scrubCaption", load: () => import("../figures/Scrubber") },
      { theorem: "theorem3" },
      { figure: 5, caption: "stillCaption", load: () => import("../figures/StillLife") },
    ],
  },
  {
    title: "pieces",
    blocks: [
      "piecesPlate",
      { figure: 6, caption: "plateCaption", load: () => import("../figures/Plate") },
      "piecesCollide",
      { figure: 7, caption: "collisionsCaption", load: () => import("../figures/Collisions") },
    ],
  },
  {
    title: "census",
    blocks: [
      "censusWhy",
      { formula: 5, parts: ["t = 96, 104, 112, 120, 128"] },
      { theorem: "lemma" },
      { figure: 8, caption: "censusCaption", load: () => import("../figures/Census") },
      "censusAfter",
    ],
  },
  {
    title: "price",
    blocks: [
      "priceCurve",
      { formula: 6, parts: ["p(t) = p_0 + (p_s − p_0) · 2^{−(t − t_s)/6}"] },
      "priceSteady",
      { formula: 7, parts: ["p_∞ = p_0 · {1 − a}//{1 − 1.003a}"] },
      "priceCritical",
      { figure: 9, caption: "priceCaption", load: () => import("../figures/Price") },
      "priceLate",
      { formula: 8, parts: ["p ≥ 0.8 · {0.9W}//{max(1, n)}"] },
    ],
  },
  {
    title: "flow",
    blocks: [
      "flowSplit",
      { formula: 9, parts: ["p = 0.45p + 0.42p + 0.08p + 0.05p"] },
      { figure: 10, caption: "flowCaption", load: () => import("../figures/Payment") },
      "flowTribute",
      { formula: 10, parts: ["ΔA = {0.45p}//{n − n_b}", "ΔD_b = n_b ΔA"] },
      "flowPending",
      { formula: 11, parts: ["n_i A − D_i"] },
      "flowWhy",
      { formula: 12, parts: ["ΔA = F//n"] },
      "flowSettle",
      { formula: 13, parts: ["0.9W · {w_i}//{w_1 + w_2 + ⋯}"] },
      "flowGroup",
      { formula: 14, stacked: true, parts: ["0.45S + 0.9 · 0.42S + F − K", "{} = 0.828S + F − K"] },
      "flowWarning",
      { figure: 11, caption: "losersCaption", load: () => import("../figures/Losers") },
    ],
  },
  {
    title: "weather",
    blocks: [
      "weatherRams",
      { formula: 15, parts: ["k = min(4, ⌊log_2(1 + s/0.1)⌋)"] },
      { figure: 12, caption: "ramsCaption", load: () => import("../figures/Rams") },
      "weatherCells",
      { formula: 16, parts: ["c′ = max(c_0, c · {28 + u}//32)"] },
    ],
  },
  {
    title: "limits",
    blocks: ["limitsFrame", "limitsCollisions", "limitsRounding", "limitsPlayers", "limitsPublished"],
  },
];
