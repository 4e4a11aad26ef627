import { translator } from "../../i18n/translate";
import type { Described } from "../../play/grid-game";
import { gluingText } from "../../surfaces/descriptions/descriptions";
import { demonstration } from "./captures";
import { goListing } from "./listing";
import messages from "./messages.json";
import { leadOf } from "./score";

const text = translator(messages);

export const go: Described = {
  ...goListing,
  seatName: (seat) => text(seat === 0 ? "black" : "white"),
  gluingText,
  explainEnd(reason, end) {
    // A file may claim a score for a game that was never counted here.
    if (reason !== "score" || end?.goban?.phase !== "scored") return null;
    const lead = leadOf(end.goban.count);
    return lead ? text("by", { margin: lead.margin }) : text("jigo");
  },
  demonstration,
  format: "sgf",
};
