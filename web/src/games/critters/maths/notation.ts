// Reads the page's formulas, which are written much as they look:
// `x_t` and `2^{−1}` have scripts, `{a+b}//c` is a fraction, and braces group. A run of letters is an operator's name.

/** An element of MathML. */
export interface Term {
  tag: "mi" | "mn" | "mo" | "mrow" | "msub" | "msup" | "mfrac" | "mspace";
  content: string | Term[];
}

const TOKEN = /\d+(?:\.\d+)?|[a-z]{2,}|\/\/| {2}|\S/gu;
const SCRIPTS: Record<string, Term["tag"]> = { _: "msub", "^": "msup" };

export function parse(formula: string): Term[] {
  const tokens = [...(formula.match(TOKEN) ?? [])];

  function row(end?: string): Term[] {
    const terms: Term[] = [];
    while (tokens[0] !== end) terms.push(fraction());
    tokens.shift();
    return terms;
  }

  function fraction(): Term {
    const top = scripted();
    if (tokens[0] !== "//") return top;
    tokens.shift();
    return { tag: "mfrac", content: [top, scripted()] };
  }

  function scripted(): Term {
    const base = atom();
    const tag = SCRIPTS[tokens[0] ?? ""];
    if (!tag) return base;
    tokens.shift();
    return { tag, content: [base, atom()] };
  }

  function atom(): Term {
    const token = tokens.shift();
    if (token === undefined || token === "}" || token === "//" || token in SCRIPTS)
      throw new Error(`cannot read the formula ${formula}`);
    if (token === "{") return { tag: "mrow", content: row("}") };
    if (token === "  ") return { tag: "mspace", content: "" };
    return { tag: /^\d/.test(token) ? "mn" : /^\p{L}/u.test(token) ? "mi" : "mo", content: token };
  }

  return row();
}

/** A formula holds the punctuation after it, with which a browser would otherwise begin a line. */
type Phrase = string | { term: string } | { formula: string; stop: string };

export function phrasesOf(prose: string): Phrase[] {
  return prose.split(/(\$.+?\$[.,:;)，。：；、）]*|\*.+?\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part.startsWith("*")) return { term: part.slice(1, -1) };
    const [, formula = "", stop = ""] = part.split("$");
    return { formula, stop };
  });
}
