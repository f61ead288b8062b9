import { z } from "zod";
import { blocked, decided, met, metIf, open, type Step } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import { tokenise } from "../../reader/tokens.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { labelOf, type Parties, partiesOf } from "./parties.js";

const LASTING = ["persistent", "one-time"] as const;
const PURPOSE = ["enabling", "cancel"] as const;
const TWO = ["label", "both", "two cannots"];
const ACTS = ["deed", "resolve", "piece", "unit", "unit ability name", "holder"];
const AGAINST_PERMISSION = 'Which prevails, "cannot" or a permission?';
const SIDES = ["this one", "the other one", "they do not differ so"] as const;
const PREVAILS = 'Does this "cannot" prevail over another "cannot"?';
const WHICH = 'Which of two "cannot" abilities prevails?';
const PERMISSION = 'Can another ability permit what "cannot" forbids?';

const facts = {
  persistent: z
    .enum(SIDES)
    .describe("If one is persistent and the other one-time, which is persistent?")
    .meta({ label: "Persistent against one-time" }),
  enabling: z
    .enum(SIDES)
    .describe("If one is an enabling ability and the other a cancel ability, which is enabling?")
    .meta({ label: "Enabling against cancel" }),
};

type Clash = z.output<z.ZodObject<typeof facts>>;

function prevails({ persistent, enabling }: Clash): Step {
  const winners = new Set([persistent, enabling].filter((side) => side !== "they do not differ so"));
  if (!winners.size)
    return open('Neither tie-break applies, and the rules give no other for two "cannot" abilities.', "1.6a");
  if (winners.size > 1) return open("The two tie-breaks point opposite ways, and the rules do not rank them.", "1.6a");
  const reason =
    persistent === "they do not differ so"
      ? "the enabling one prevails over the cancel one"
      : "the persistent one prevails over the one-time one";
  return metIf(winners.has("this one"), `Of two "cannot" abilities, ${reason}.`, "1.6a");
}

function sideOf(
  reading: Reading,
  parties: Parties | undefined,
  names: readonly [string, string],
): Clash["persistent"] | undefined {
  const [own, rival] = [labelOf(parties?.subject, names), labelOf(parties?.rival, names)];
  if (own && rival) return own === rival ? "they do not differ so" : own === names[0] ? "this one" : "the other one";
  const said = reading.find(names);
  const alike = said.some(({ clause, negated }) => negated || reading.has("both", { clause }));
  reading.use(...said);
  return alike || (!said.length && reading.has("label")) ? "they do not differ so" : undefined;
}

/** Whether the words before the verb name the "cannot" ability, or its owner. */
function cannotIsSubject(reading: Reading, verb: Mention): boolean | undefined {
  if (reading.has("cannot", { ...ASKED, before: verb })) return true;
  if (reading.has("cannot", { ...ASKED, after: verb })) return false;
  // "Does the law win?" names it by its kind of card.
  const [holder] = reading.find("holder", { ...ASKED, before: verb });
  const alike = reading.find("holder", STATED).filter(({ text }) => text.toLowerCase() === holder?.text.toLowerCase());
  if (alike.length === 1) {
    const says = reading.has("cannot", { after: alike[0], within: 4 });
    return says || (reading.has("cannot", { clause: alike[0]?.clause }) ? undefined : false);
  }
  const parties = partiesOf(reading, [["cannot"]], verb);
  if (parties) return true;
  const owned = reading
    .find("cannot")
    .every((word) => reading.find(["side", "name"], { before: word, clause: word.clause }).length);
  return owned && reading.has(["side", "name"], { ...ASKED, before: verb }) ? false : undefined;
}

/** Accounts for a main clause that only repeats what the "cannot" forbids, as in "can I retreat?". */
function readForbiddenAct(reading: Reading): void {
  const { tokens, strangers, clauses } = reading.tagged;
  const forbidden = reading
    .find("cannot")
    .flatMap(({ text, end, clause }) => [...tokenise(text, { quoted: false }), ...tokens.slice(end, clause.end)]);
  // "... and another says I cannot" takes its verb from what was said before.
  const elliptic = reading.find("cannot").every(({ end, clause, text }) => end === clause.end && text.length < 8);
  const meant = elliptic ? tokens.slice(0, reading.find("cannot")[0]?.start) : forbidden;
  const isForbidden = (at: number): boolean => meant.some(({ stem }) => stem === tokens[at]?.stem);
  const words = strangers.filter((at) =>
    clauses.some(({ role, start, end }) => role === "asked" && start <= at && at < end),
  );
  const terms = reading.find(ACTS, ASKED);
  const repeats = [...words, ...terms.map(({ start }) => start)].every(isForbidden);
  const bare = !words.length && !terms.length && !reading.has(["can", "prevent"], ASKED);
  const bindsAnother =
    reading.has("me", ASKED) &&
    reading.find("cannot").some((word) => reading.has(["name", "them"], { before: word, within: 0 }));
  const asksOfAnother =
    hasWords(reading.tagged, /\bmy opp/, "asked") && reading.has("my", STATED) && !reading.has("me", ASKED);
  const hasLapsed = reading.has(["gone", "ends", "next"], STATED);
  if (hasLapsed) reading.doubt('It is not clear that the "cannot" still applies.');
  if (!repeats || bare || bindsAnother || asksOfAnother)
    reading.doubt('It is not clear that this is what "cannot" forbids.');
  reading.useWords(...words);
  reading.use(...terms, ...reading.find("unit ability name"));
}

function readPermission(reading: Reading): void {
  const twoOfThem = reading.find("cannot").length > 1 && !reading.has("cannot", ASKED);
  if (twoOfThem || reading.has(TWO)) reading.doubt('It is not clear whether both abilities say "cannot".');
  if (reading.tagged.form === "open") return;
  const [verb] = reading.find(["win", "lose"], ASKED);
  if (!verb) {
    readForbiddenAct(reading);
    return;
  }
  const subject = cannotIsSubject(reading, verb);
  if (subject === undefined) reading.doubt("It is not clear which ability is asked about.");
  const passive = reading.wordAt(verb.end) === "by";
  if (subject !== (passive || means(verb, "lose"))) reading.turnRound();
}

export const cannot = defineTopic({
  id: "cannot",
  title: 'Which ability prevails when one says "cannot"?',
  restsOn: ["1.6", "1.6a"],
  facts,
  points: {
    'Does a card\'s "cannot" prevail over the rulebook?': {
      rule: open(
        '"Cannot" is absolute among abilities. Whether a card contradicts a rule, and so outranks it, is for a judge.',
        "1.6",
        "1.2",
      ),
      cues: [{ asked: [], given: ["rulebook"], also: ["win", "lose", "rulebook"] }],
    },
    [WHICH]: {
      rule(clash) {
        const step = prevails(clash);
        return step.outcome === "open"
          ? step
          : decided(step.outcome === "met" ? SIDES[0] : SIDES[1], step.text, ...step.cites);
      },
      cues: [{ asked: ["who", ["win", "first"]], given: [TWO] }],
    },
    [PREVAILS]: {
      rule: prevails,
      cues: [
        { asked: [["win", "first"]], given: [TWO] },
        { asked: ["lose"], given: [TWO], opposite: true },
        { asked: ["applies"], given: ["label"] },
        { asked: ["win"], given: ["clash"], unless: ["may", "can", "permission", "must"] },
      ],
    },
    'Is "cannot" absolute?': {
      rule: met('"Cannot" is absolute.', "1.6"),
      cues: [{ asked: ["absolute"], also: ["all"] }],
    },
    [AGAINST_PERMISSION]: {
      rule: decided(
        'the "cannot"',
        '"Cannot" is absolute, so it prevails over an ability that permits the same thing.',
        "1.6",
      ),
      cues: [{ asked: ["who", "win"], given: [["may", "can", "permission"]] }],
    },
    [PERMISSION]: {
      rule: blocked('"Cannot" is absolute, so it prevails over an ability that permits the same thing.', "1.6"),
      cues: [
        { asked: [["win", "lose"]], also: [...ACTS, "may", "all", "some", "new", "can", "permission"], permits: true },
        { asked: ["skip", "cannot", "can"], permits: true },
        { asked: [], also: [...ACTS, "may", "new"], permits: true },
      ],
    },
    "What do persistent, one-time, enabling and cancel mean?": {
      rule: open("The rules use these four labels without defining them.", "1.6a"),
    },
  },
  concerns: (reading) => reading.has(["cannot", "two cannots"]),
  context: [...ABILITY_CONTEXT, "cannot", "two cannots", "label", "clash"],
  readFacts(reading, asked) {
    reading.allow(["number", "forgot", "ability text", "may"]);
    reading.allow(["this system", "this planet"], STATED);
    if (asked === PERMISSION || asked === AGAINST_PERMISSION) readPermission(reading);

    if (asked !== PREVAILS && asked !== WHICH) return {};
    if (!reading.has(TWO) && reading.find("cannot").length < 2)
      reading.doubt('It is not clear whether both abilities say "cannot".');
    if (reading.tagged.tokens.some(({ kind, raw }) => kind === "quote" && /^(you )?(can|may)\W*$/i.test(raw)))
      reading.doubt('It is not clear whether both abilities say "cannot".');
    const verb = asked === PREVAILS ? reading.find(["win", "lose", "first", "applies"], ASKED).at(-1) : undefined;
    if (verb && reading.wordAt(verb.end) === "by") reading.turnRound();
    const parties = partiesOf(reading, [LASTING, PURPOSE], verb);
    return { persistent: sideOf(reading, parties, LASTING), enabling: sideOf(reading, parties, PURPOSE) };
  },
});
