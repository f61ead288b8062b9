import { verbs } from "./tables.js";

/** A cost or an effect. */
export interface Part {
  text: string;
  /** In its plain form, if it is one that abilities are known to use. */
  verb?: string;
  isCost: boolean;
  /** `own`: "may" stands right before it. `shared`: before an earlier part of its sentence. */
  may?: "own" | "shared";
  /** The cost that must be paid for it. */
  costs: Part[];
  /** What stands before its "then". */
  earlier: Part[];
  joinedByAnd: boolean;
  /** It holds an "if" or an "or", or a "to" that may or may not mark a cost. */
  unclear: boolean;
}

export interface Ability {
  /** The opening words that say when it resolves, such as "After you win a combat" or "Action". */
  timing?: string;
  parts: Part[];
}

const KNOWN_VERBS = new Set(Object.values(verbs).flat());
const TIMING = /^(action)\s*:|^((?:when(?:ever)?|after|before|at the|during|once per)\b[^,:]*)(?:[,:]|$)/i;
const SUBJECT =
  /^(?:(?:you|they|that player|each player|your opponent)\s+)?(?:(may|must)\s+)?(?:(?:also|immediately|choose to)\s+)?/i;
const JOINT = /(\s*;\s*(?:then\b,?\s*)?|,?\s+(?:and\s+)?then\b,?\s*|,?\s+and\s+|,\s+|\s+(?:in order )?to\s+)/i;

function verbOf(text: string): string | undefined {
  const word =
    text
      .replace(SUBJECT, "")
      .match(/^\p{L}+/u)?.[0]
      .toLowerCase() ?? "";
  return [word, word.replace(/s$/, "")].find((form) => KNOWN_VERBS.has(form));
}

interface Piece {
  text: string;
  joint: "start" | "cost" | "then" | "and";
  unclear?: boolean;
}

function jointOf(mark: string, before: string, after: string): Piece["joint"] | undefined {
  if (/then/i.test(mark)) return "then";
  if (mark.includes(";")) return "cost";
  if (!/to/i.test(mark)) {
    const counted = /and/i.test(mark) && /^\d/.test(after) && /\d/.test(before);
    return verbOf(before) && (verbOf(after) || counted) ? "and" : undefined;
  }
  // "Return it to your hand" and "up to 2" have no verb after the "to".
  return verbOf(after) && verbs.giving.includes(verbOf(before) ?? "") ? "cost" : undefined;
}

function piecesOf(sentence: string): Piece[] {
  const opensWithThen = /^then\b/i.test(sentence);
  const [first = "", ...rest] = sentence.replace(/^then\b,?\s*/i, "").split(JOINT);
  const pieces: Piece[] = [{ text: first, joint: opensWithThen ? "then" : "start" }];
  for (let at = 0; at < rest.length; at += 2) {
    const [mark = "", text = ""] = rest.slice(at);
    const last = pieces.at(-1) as Piece;
    const joint = jointOf(mark, last.text, text);
    // In "gain 1 good and 1 token" the second effect borrows the first one's verb.
    if (joint) pieces.push({ joint, text: joint === "and" && !verbOf(text) ? `${verbOf(last.text)} ${text}` : text });
    else {
      last.unclear ||= /to/i.test(mark) && verbOf(text) !== undefined && !/\b(may|choose)$/i.test(last.text);
      last.text += mark + text;
    }
  }
  return pieces.filter(({ text }) => text.trim());
}

function partsOf(sentence: string, previous: readonly Part[]): Part[] {
  const parts: Part[] = [];
  let run: Part[] = [];
  let costs: Part[] = [];
  let earlier: Part[] = [];
  for (const { text, joint, unclear } of piecesOf(sentence)) {
    if (joint === "cost") {
      for (const part of run) part.isCost = true;
      costs = [...costs, ...run];
    }
    if (joint === "then") earlier = run.length ? run : previous.filter(({ isCost }) => !isCost);
    if (joint !== "and") run = [];
    const part: Part = {
      text: text.trim(),
      verb: verbOf(text),
      isCost: false,
      may: /\bmay\b/i.test(text) ? "own" : parts.some(({ may }) => may) ? "shared" : undefined,
      costs,
      earlier,
      joinedByAnd: false,
      unclear: Boolean(unclear) || /\b(if|or|unless|otherwise|instead|cannot)\b/i.test(sentence),
    };
    run.push(part);
    for (const joined of run) joined.joinedByAnd = run.length > 1;
    parts.push(part);
  }
  return parts;
}

/** Every part that must be resolved before this one can be. */
export function gatesOf(part: Part): Part[] {
  const gates = new Set([...part.costs, ...part.earlier]);
  for (const gate of gates) for (const further of [...gate.costs, ...gate.earlier]) gates.add(further);
  return [...gates];
}

/** Takes an ability's text apart at its timing, "to", semicolons, "then", "and" and full stops. */
export function takeApart(text: string): Ability {
  const plain = text.replace(/\s+/g, " ").replace(/^[\s"“”]+|[\s"“”]+$/g, "");
  const [opening = "", action, timing] = plain.match(TIMING) ?? [];
  const parts: Part[] = [];
  let previous: Part[] = [];
  for (const sentence of plain.slice(opening.length).split(/[.!?](?:\s|$)/)) {
    if (!/\p{L}/u.test(sentence)) continue;
    previous = partsOf(sentence.trim().replace(/[,;]$/, ""), previous);
    parts.push(...previous);
  }
  return { timing: action ?? timing, parts };
}
