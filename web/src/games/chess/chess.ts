import { lookUp, translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { chessPiece } from "./art";
import { chessListing } from "./listing";
import messages from "./messages.json";
import { demonstration } from "./rules/demonstrations";

const text = translator(messages);

export const chess: MenGame = {
  ...chessListing,
  seatName: (seat) => text(seat === 0 ? "white" : "black"),
  gluingText: (surface) => lookUp(messages, `${surface}Gluing`) ?? "",
  explainEnd: (reason) => lookUp(messages, `end_${reason}`),
  demonstration,
  format: "pgn",
  pieceOf: chessPiece,
  figureName: ({ role }) => lookUp(messages, role) ?? role,
  written: ({ written }) => written,
  numbersPairs: true,
  example: "e4",
  spell: (from, to, { names }) => `${names[Number(from)]}${names[to]}`,
};
