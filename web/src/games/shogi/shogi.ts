import { lookUp, translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { shogiPiece } from "./art";
import { shogiListing } from "./listing";
import messages from "./messages.json";
import { PieceStyleChoice, pieceStyle } from "./piece-style";
import { demonstration } from "./rules/demonstrations";

const text = translator(messages);

const LETTERS: Record<string, string> = {
  pawn: "P",
  lance: "L",
  knight: "N",
  silver: "S",
  gold: "G",
  bishop: "B",
  rook: "R",
};

export const shogi: MenGame = {
  ...shogiListing,
  seatName: (seat) => text(seat === 0 ? "sente" : "gote"),
  gluingText: (surface) => lookUp(messages, `${surface}Gluing`) ?? "",
  explainEnd: (reason) => lookUp(messages, `end_${reason}`),
  demonstration,
  format: "kif",
  Preferences: PieceStyleChoice,
  pieceOf: (seat, figure) => shogiPiece(seat, figure, pieceStyle()),
  figureName: ({ role, promoted }) => lookUp(messages, promoted ? `${role}Promoted` : role) ?? role,
  handRoles: Object.keys(LETTERS),
  written: ({ written, kanji }) => (pieceStyle() === "kanji" && kanji) || written,
  numbersPairs: false,
  example: "P-7f",
  spell(from, to, { names, seams }) {
    if (typeof from === "number") return `${names[from]}${names[to]}`;
    const needsFacing = seams.length > 0 && from !== "rook" && from !== "bishop";
    return `${LETTERS[from]}*${names[to]}${needsFacing ? "^" : ""}`;
  },
};
