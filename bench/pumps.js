// Inputs that are hard to parse: a lead, a unit to repeat after it, and a tail.
import { RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";

const ALPHABET = [..." a1\n.-A_/:,=>\t<[(*@'\"`#?é"];

/** The characters that a class takes, from among the usual ones and those that the pattern names. */
function membersOf(node, flags, alphabet) {
  const test = new RegExp(`^${node.raw}$`, flags.replace(/[gymd]/g, ""));
  return alphabet.filter((character) => test.test(character));
}

/** Text that a node matches, look-arounds aside. `choice` picks among alternatives and characters. */
function sampleOf(node, choice, members) {
  const pick = (options) => options[choice % options.length];
  if (node.type === "Character") return String.fromCodePoint(node.value);
  if (node.type === "Assertion" || node.type === "Backreference") return "";
  if (node.type === "Quantifier") return sampleOf(node.element, choice, members).repeat(Math.max(node.min, choice % 2));
  if (node.type === "Alternative") return node.elements.map((each) => sampleOf(each, choice, members)).join("");
  return node.alternatives ? sampleOf(pick(node.alternatives), choice, members) : (pick(members(node)) ?? "");
}

/** Text that takes a match as far as this node. */
function leadTo(node, choice, members) {
  const { parent } = node;
  if (!parent) return "";
  const before = parent.type === "Alternative" ? parent.elements.slice(0, parent.elements.indexOf(node)) : [];
  return leadTo(parent, choice, members) + before.map((each) => sampleOf(each, choice, members)).join("");
}

/** Pumps for each repetition in a pattern, built from its own syntax tree. */
export function pumpsFor(source, flags) {
  const tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes("u") });
  const alphabet = [...new Set([...ALPHABET, ...source])];
  const known = new Map();
  const members = (node) => known.get(node) ?? known.set(node, membersOf(node, flags, alphabet)).get(node);
  const pumps = new Map();
  const add = (lead, unit) => unit && pumps.set(`${lead}\0${unit}`, { lead, unit });
  visitRegExpAST(tree, {
    onQuantifierEnter(node) {
      if (node.max < 8) return;
      for (let choice = 0; choice < 6; choice++) {
        const [lead, unit] = [leadTo(node, choice, members), sampleOf(node.element, choice, members)];
        add(lead, unit);
        add("", lead + unit);
        // Each earlier part of the pattern, again and again, gives a gap many places to end.
        for (let length = 1; length < lead.length; length += 1 + (length >> 1)) add(lead, unit + lead.slice(-length));
      }
    },
  });
  return [...pumps.values()];
}

/** Pumps at each place in a realistic input: of what stands there already, and of one character. */
export function pumpsIn(sample) {
  const tokens = sample.match(/\w+|[^]/gu);
  return tokens.flatMap((_, place) => {
    const [lead, tail] = [tokens.slice(0, place).join(""), tokens.slice(place).join("")];
    const runs = [1, 2, 3, 6].map((count) => tokens.slice(place, place + count).join(""));
    const characters = [0, 1, 2].map((offset) => ALPHABET[(place * 3 + offset) % ALPHABET.length]);
    const units = new Set([...runs, /^[^\n]*\n?/.exec(tail)[0], ...characters]);
    return [...units].map((unit) => ({ lead, unit, tail }));
  });
}
