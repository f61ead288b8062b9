import { z } from "zod";
import { listed } from "../../../base/phrasing.js";
import { blocked, decided, met, metIf, needs, open, type Step } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { hasWords } from "../../reader/word-order.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { labelOf } from "./parties.js";
import { type Person, peopleIn } from "./people.js";
import { readPhase, readWindow } from "./read-window.js";
import { TIMING_WORDS } from "./timing.js";
import { isSame, PHASES, ruleFor, STATUS_PHASE, sequenceOf, type Window, windowFacts } from "./turn-order.js";

const LIST = "In which order do they resolve?";
const NEXT = "Who resolves next?";
const IS_NEXT = "Does this player resolve next?";
const IN_A_ROW = "Can a player resolve two in a row while others wait?";
const OPENS = "Who opens the window?";
const IS_ORDER = "Do they resolve in the order listed?";
const BASIS = "Does the order go by initiative, from the active player?";
const SEATS = "Does the order go clockwise, from the speaker?";
const PLACES = ["first", "ahead", "next", "behind"];
const ROLES = ["active player", "speaker", "initiative"];
const BY_ROLE = [...PLACES, "matter", "order", "turn", "resolve", "comes round", "starts with"];

const facts = { ...windowFacts, player: z.string().trim().min(1).max(60).describe("Which player do you ask about?") };

function list(window: Window): Step[] {
  const { order, steps } = sequenceOf(window);
  const cites = [...new Set(steps.flatMap((step) => step.cites))];
  return order
    ? [
        ...steps,
        decided(
          order.join(", "),
          `The order is ${order.join(", ")}: one ability each, and round again until all are done.`,
          ...cites,
        ),
      ]
    : steps;
}

function next(window: Window): Step[] {
  const { last } = window;
  const players =
    last && !window.players.some((player) => isSame(player, last)) ? [...window.players, last] : window.players;
  // Spreading the facts would read them all, and so ask for them all.
  const { order, steps } = sequenceOf(Object.create(window, { players: { value: players } }), { firstOnly: !last });
  if (!order) return steps;
  const at = last ? order.findIndex((player) => isSame(player, last)) + 1 : 0;
  const player = order[at % order.length];
  if (!player) return [needs({ fact: "players" }, "Who wants to resolve an ability?")];
  return [
    ...steps,
    decided(
      player,
      `Of ${listed(order)}, ${last ? "next" : "first"} to resolve: ${player}.`,
      ...new Set(steps.flatMap((step) => step.cites)),
    ),
  ];
}

function inPhase({ phase }: Window, rule: (cite: string) => Step): Step {
  return phase === "status phase" ? STATUS_PHASE : rule(ruleFor(phase));
}

/** Where two timing words differ, or one is in doubt, they come before any turn order. */
function turnsOnTimingWords(reading: Reading): boolean {
  const words = reading.find(TIMING_WORDS);
  return words.some(({ unsure }) => unsure) || (words.length === 2 && !labelOf(words, TIMING_WORDS));
}

function leadOf({ phase }: Window): string {
  return phase === "action phase" ? "the active player" : "the speaker";
}

function opening(window: Window): string {
  return `In the ${window.phase}, ${leadOf(window)} resolves first.`;
}

function basis(window: Window, wanted: string): Step {
  const text =
    window.phase === "action phase"
      ? "In the action phase, turns go in initiative order from the active player. The speaker plays no part."
      : `In the ${window.phase}, turns go clockwise from the speaker. Initiative plays no part.`;
  return inPhase(window, (cite) => metIf(cite === wanted, text, cite));
}

/** The players of "is the order Ann, Bob, me?", from the first one named to the end of that sentence. */
function orderProposed(reading: Reading, people: readonly Person[], first: Person | undefined): string[] {
  const named = people.filter(
    ({ start, clause }) => first && start >= first.start && clause.sentence === first.clause.sentence,
  );
  if (named.length < 3 || reading.has("clockwise", ASKED)) reading.doubt("It is not clear which order is meant.");
  return named.map(({ name }) => name);
}

/** The Ann of "Ann has just resolved one" or "Ann went". */
function lastToResolve(reading: Reading, people: readonly Person[]): Person | undefined {
  const done = reading
    .find(["resolve", "turn", "verb"], { role: "stated" })
    .findLast(({ text, clause }) => /ed$|went|gone/i.test(text) || reading.has("behind", { clause }));
  return people.findLast(({ end, clause }) => done && end <= done.start && clause === done.clause);
}

/** "Is the speaker next?" and "is Ann first, as speaker?" ask for a player's place, not for what the order goes by. */
function asksForPlace(reading: Reading): boolean {
  return (
    reading.has(["next", "behind", "ahead"], ASKED) || (peopleIn(reading).length > 0 && reading.has("first", ASKED))
  );
}

/** "Only one ability a turn?" is not the same as "only one in a window?". */
function limitsSomethingElse(reading: Reading): boolean {
  return reading.has(["limited", "only"], ASKED) && (!reading.has("window", ASKED) || reading.has("turn", ASKED));
}

function concernsOrder(reading: Reading): boolean {
  if (reading.has("Action") || turnsOnTimingWords(reading)) return false;
  const setsTheTable =
    reading.find([...ROLES, "window", "phase", "simultaneous"]).length > 0 ||
    (reading.has("turn") && reading.has("both")) ||
    reading.find(TIMING_WORDS).length > 2;
  const ofAbilities = reading.has([
    "ability",
    "window",
    "trigger",
    "resolve",
    "action card",
    "simultaneous",
    "event",
    "in a row",
  ]);
  // Nothing else that these rules order starts from a named active player or speaker and goes round the table.
  const placesPlayers =
    reading.has("phase") &&
    (reading.has("active player") ||
      (reading.has("name") && reading.has(["clockwise", "to the left", "to the right"])));
  return (setsTheTable && ofAbilities) || placesPlayers;
}

/** Reads "does A go before B?" as "is A the first of those two?". */
function readPlayers(reading: Reading, point: string): Partial<z.input<z.ZodObject<typeof facts>>> {
  const { window, asked, people } = readWindow(reading);
  const [subject, rival, third] = asked;
  const [after] = reading.find("behind", ASKED);
  if (point === IS_ORDER) return { ...window, players: orderProposed(reading, people, subject) };
  if (reading.has(["next", "immediately"], ASKED)) {
    const last = after ? asked.find(({ start }) => start >= after.end) : lastToResolve(reading, people);
    if (!last) reading.doubt("It is not clear who has just resolved an ability.");
    return { ...window, last: last?.name, player: point === IS_NEXT ? subject?.name : undefined };
  }
  if (point !== IS_NEXT) return { ...window, players: rival ? asked.map(({ name }) => name) : window.players };
  // "Do I go after?" names no rival, which is clear only between two players.
  const afterNobody = !rival && after && window.players?.length !== 2;
  if (!subject || third || afterNobody) reading.doubt("It is not clear which players are compared.");
  if (after) reading.turnRound();
  return { ...window, players: subject && rival ? [subject.name, rival.name] : window.players, player: subject?.name };
}

export const order = defineTopic({
  id: "order",
  title: "In which order do players resolve abilities in one window?",
  restsOn: ["1.19", "1.20"],
  facts,
  points: {
    [LIST]: { rule: list, cues: [{ asked: ["what order"] }] },
    [NEXT]: { rule: next, cues: [{ asked: ["who", ["first", "next"]], also: ["behind"] }] },
    "Can a player rejoin after passing?": {
      rule: open(
        "The rules do not say whether a player who has let a turn go by can rejoin the window.",
        "1.19",
        "1.20",
      ),
      cues: [
        {
          asked: [],
          given: [["pass", "skip"]],
          also: ["pass", "comes round", "again", "later", "second", "new", "behind"],
        },
      ],
    },
    [OPENS]: {
      rule: (window) => inPhase(window, (cite) => decided(leadOf(window), opening(window), cite)),
    },
    [IN_A_ROW]: {
      rule: (window) =>
        inPhase(window, (cite) =>
          blocked("Each player resolves one ability, then it is the next player's turn.", cite),
        ),
      cues: [
        {
          asked: ["in a row"],
          also: [...ROLES, "ahead", "first", "number", "both", "all", "comes round"],
          permits: true,
        },
        { asked: [["both", "number"], "ability", "ahead"], also: ["first", "all", "next"], permits: true },
        { asked: ["resolve", ["both", "all"], "ahead"], also: ["next", "number"], permits: true },
        { asked: ["resolve", ["second", "new", "the other"], "ahead"], also: ["number", "next"], permits: true },
      ],
    },
    "Can a player resolve another once the turn comes round?": {
      rule: (window) =>
        inPhase(window, (cite) => met("The turns go round until everyone has resolved all that they wish to.", cite)),
      cues: [
        {
          asked: [["second", "new", "the other"]],
          given: ["comes round"],
          also: ["behind", "comes round", "number"],
          permits: true,
        },
        { asked: ["several", "ability", "window"], unless: ["in a row", "ahead", "turn"], permits: true },
        { asked: ["comes round"], also: ["again", "goes on", "stated duration"], permits: true },
        { asked: [["limited", "only"], "number", "ability"], also: ["every"], opposite: true },
      ],
    },
    [IS_NEXT]: {
      rule: (window) =>
        next(window).map((step) =>
          step.outcome === "decided"
            ? metIf(isSame(String(step.value), window.player), step.text, ...step.cites)
            : step,
        ),
      cues: [
        {
          asked: [["side", "name"], PLACES],
          also: [...ROLES, "number", "immediately", "lowest", "highest", "place", "gain"],
        },
        { asked: [PLACES], given: [["side", "number", "clockwise"], ROLES], also: ["immediately"] },
        { asked: [["side", "name"], "opens"], given: [[...ROLES, "turn"]] },
      ],
    },
    [IS_ORDER]: {
      rule: (window) =>
        list(window).map((step) =>
          step.outcome === "decided" ? metIf(step.value === window.players.join(", "), step.text, ...step.cites) : step,
        ),
      cues: [{ asked: ["order", ["name", "me"]] }],
    },
    "Does the lowest or highest initiative always open the window?": {
      rule: (window) =>
        inPhase(window, (cite) =>
          blocked(`${opening(window)} No initiative number by itself puts a player first.`, cite),
        ),
      cues: [{ asked: [["lowest", "highest"], "initiative", ["first", "word"]], also: ["all", "number"] }],
    },
    [BASIS]: {
      rule: (window) => basis(window, "1.19"),
      cues: [
        { asked: ["active player", BY_ROLE], also: ["initiative", "all", "highest", "lowest"] },
        { asked: ["initiative", "matter"], given: [["strategy phase", "agenda phase"]], also: ["first"] },
        { asked: ["initiative", ["matter", "resolve", "turn", "comes round", "verb"]], also: ["order"] },
      ],
    },
    [SEATS]: {
      rule: (window) => basis(window, "1.20"),
      cues: [
        {
          asked: [
            ["speaker", "clockwise"],
            [...BY_ROLE, "verb"],
          ],
          also: ["all", "to the left"],
        },
        { asked: ["clockwise", "active player"], given: ["action phase"] },
      ],
    },
  },
  concerns: concernsOrder,
  context: [
    "side",
    ...ABILITY_CONTEXT,
    "phase",
    "window",
    "same",
    "trigger",
    "turn",
    "want",
    "combat",
    "order",
    "simultaneous",
  ],
  readFacts(reading, asked) {
    if (hasWords(reading.tagged, /\b(reverse|descending|backwards?)\b/))
      reading.doubt("Ask about the order itself, not its reverse.");
    if (asked === NEXT && reading.has("first", ASKED) && !peopleIn(reading).length)
      return { asked: OPENS, phase: reading.oneOf(PHASES) };
    if (asked === LIST || asked === IS_ORDER || asked === NEXT || asked === IS_NEXT) return readPlayers(reading, asked);
    if (asked === BASIS || asked === SEATS) {
      if (reading.has("can", ASKED) && !reading.has("first", ASKED))
        reading.doubt("The rules give the order, and no way to change it.");
      if (asksForPlace(reading)) reading.doubt("It is not clear which players are compared.");
      if (!reading.has("initiative", STATED)) reading.allow("number", STATED);
      return { phase: reading.oneOf(PHASES) };
    }
    if (reading.has(["lowest", "highest"], ASKED) && peopleIn(reading).length)
      reading.doubt("It is not clear which players are compared.");
    if (limitsSomethingElse(reading)) reading.doubt("It is not clear what is limited.");
    reading.allow("number");
    return { phase: readPhase(reading) ?? (reading.has("combat") ? "action phase" : undefined) };
  },
});
