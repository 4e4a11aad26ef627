// What the season's pages ask of Go. internal/bridge/automaton/season*.go says what each call does.
import { arcade } from "../../rules/client";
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

export const engine = {
  field: arcade.method<FieldRequest, Field>("season.field"),
  offer: arcade.method<FieldRequest, Offer>("season.offer"),
  course: arcade.method<FieldRequest, Course>("season.course"),
  peal: arcade.method<FieldRequest, Peal>("season.peal"),
  suggest: arcade.method<SiteRequest, number>("season.suggest"),
  reach: arcade.method<PlaceRequest, Cells>("season.reach"),
  place: arcade.method<PlaceRequest, Placement | null>("season.place"),
};
