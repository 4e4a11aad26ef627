// What the season's pages ask of Go. internal/bridge/automaton/season*.go says what each call does.
import type {
  Cells,
  Course,
  Field,
  FieldRequest,
  Offer,
  Peal,
  Placement,
  PlaceRequest,
  SiteRequest,
} from "../../wire/automaton";
import { ask } from "../critters/engine";

function call<Request, Result>(method: string): (request: Request, signal: AbortSignal) => Promise<Result> {
  return (request, signal) => ask(`season.${method}`, request, signal);
}

export const engine = {
  field: call<FieldRequest, Field>("field"),
  offer: call<FieldRequest, Offer>("offer"),
  course: call<FieldRequest, Course>("course"),
  peal: call<FieldRequest, Peal>("peal"),
  suggest: call<SiteRequest, number>("suggest"),
  reach: call<PlaceRequest, Cells>("reach"),
  place: call<PlaceRequest, Placement | null>("place"),
};
