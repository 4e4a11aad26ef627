import type { Page } from "../pages";
import messages from "./titles/messages.json";

export const ANALYSIS_PAGES: readonly Page[] = ["gomoku", "go", "shogi", "chess"].map((game) => ({
  path: `${game}/analysis`,
  title: messages.title,
  description: messages.description,
  source: "src/analysis/AnalysisPage.tsx",
  load: () => import("./AnalysisPage"),
}));
