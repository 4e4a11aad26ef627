import cards from "../../../wire/cards.json";

/** Every rule card, with the results of its experiments as the build ran them. */
export const CARDS = cards;

export type Card = (typeof CARDS)[number];

export function cardNamed(name: string): Card | undefined {
  return CARDS.find((card) => card.name === name);
}
