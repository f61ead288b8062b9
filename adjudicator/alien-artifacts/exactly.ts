import { z } from "zod";
import { blocked, metIf, open } from "../core/step.js";
import { ASKED, type Reading, STATED } from "../reader/reading.js";
import type { Mention } from "../reader/tagging.js";
import { defineTopic } from "../topic.js";

const OPERATIONAL = "Operational Technologies";
const OTHER_TYPES = "Do cards of other Types count?";
const MORE = "Is having more good enough?";
const MET = "Is the condition met?";
const count = z.int().min(0).max(20);

const facts = {
  namesType: z
    .boolean()
    .default(true)
    .describe("Does the condition name a Type?")
    .meta({ label: "Condition names a Type" }),
  required: count.describe("Exactly how many does the condition ask for?"),
  owned: count.describe("How many cards of that Type do you have?").meta({ label: "Owned of that Type" }),
};

function readCounts(reading: Reading): Partial<z.output<z.ZodObject<typeof facts>>> {
  const typeAfter = (number: Mention): Mention | undefined =>
    reading
      .find(["Type name", "number"], { after: number, within: 3 })
      .slice(0, 1)
      .find(({ amount }) => amount === undefined);
  const [required] = reading.find("exactly").flatMap((word) => reading.find("number", { after: word, within: 0 }));
  if (!required) return {};
  const type = typeAfter(required)?.meanings[0]?.name;
  const held = reading.find("number").filter((number) => number !== required);
  reading.use(required, ...held);
  if (!type) {
    // "Exactly 3 of a Type" speaks of one without naming it, and then a lone other number is the count of it.
    const unnamed = reading.has("Type", { after: required, within: 3 }) && !reading.has(["total", "Type name"]);
    reading.disregard(["Type", "Type name"]);
    return {
      required: required.amount,
      namesType: unnamed,
      owned: unnamed && held.length === 1 ? held[0]?.amount : undefined,
    };
  }
  if (
    held.some(
      (number) =>
        reading.has("exactly", { before: number, within: 0 }) && typeAfter(number)?.meanings[0]?.name !== type,
    )
  ) {
    reading.doubt("Ask about one condition at a time.");
  }
  // In "exactly 3 exploration, and I have 4" the bare number is of that Type too.
  const isBare = ({ end, clause }: Mention): boolean =>
    end === clause.end || /^of (those|them|that)$/.test(`${reading.wordAt(end)} ${reading.wordAt(end + 1)}`);
  const own = held.filter(
    (number) =>
      typeAfter(number)?.meanings[0]?.name === type ||
      (held.length === 1 && isBare(number) && !reading.has("total") && reading.find("Type name").length === 1),
  );
  const none = reading.find(type).filter(({ negated }) => negated);
  reading.use(...none);
  reading.disregard("Type name");
  // Cards in hand, or held earlier, or given only roughly, are not the count in play now.
  const notNow =
    reading.has("hand") ||
    reading.has("move", STATED) ||
    own.some(
      ({ start }) =>
        !/^(have|got|own|has|on|at|will|would|is|are|and|with|plus|only|just|exactly|[:,.?!]|)$/.test(
          reading.wordAt(start - 1),
        ),
    );
  const kinds = new Set(reading.find(["Planet", "Ship"]).map(({ meanings }) => meanings[0]));
  const askedOfOthers = reading
    .find("Type name", ASKED)
    .some((named) => named.meanings[0]?.name !== type && reading.has("count", { after: named }));
  if (kinds.size > 1 || askedOfOthers || (none.length && own.length))
    reading.doubt("It is not clear which cards are counted.");
  const vague =
    notNow ||
    own.length > 1 ||
    own.some(
      (number) =>
        number.unsure ||
        number.negated ||
        (reading.has("number", { before: number, within: 1 }) && /^or$/.test(reading.wordAt(number.start - 1))),
    );
  return { required: required.amount, owned: vague ? undefined : (own[0]?.amount ?? (none.length ? 0 : undefined)) };
}

function isOtherType(reading: Reading, type: Mention | undefined): boolean {
  const [word] = reading.find("exactly");
  const [named] = reading.find("Type name", { after: word, within: 2 });
  return type !== undefined && named !== undefined && named.meanings[0] !== type.meanings[0];
}

export const exactly = defineTopic({
  id: "exactly",
  title: 'Do I meet an "exactly" condition?',
  restsOn: [OPERATIONAL],
  facts,
  points: {
    [OTHER_TYPES]: {
      rule: blocked("Only cards of the named Type count. Other Types are ignored.", OPERATIONAL),
      cues: [
        { asked: ["other Type", ["count", "apply", "spoil", "prevent"]] },
        { asked: ["other Type", "exceed"], opposite: true },
      ],
    },
    [MORE]: {
      rule: blocked("The count of that Type must be equal: more fails, just as fewer does.", OPERATIONAL),
      cues: [
        { asked: ["more"], also: ["number", "count"] },
        { asked: [["count", "meet", "score"]], given: ["more"], permits: true },
      ],
    },
    [MET]: {
      rule: (held) =>
        held.namesType
          ? metIf(
              held.required === held.owned,
              `The condition asks for exactly ${held.required} of its Type, and you have ${held.owned}. Other Types are ignored.`,
              OPERATIONAL,
            )
          : open('The rulebook explains "exactly" only for conditions that name a Type.', OPERATIONAL),
      cues: [
        { asked: [["meet", "score", "count", "suffice"]], also: ["extra"], permits: true },
        { asked: ["miss"], opposite: true, permits: true },
        { asked: ["spoil"], opposite: true, permits: true },
        { asked: [], given: ["number"], permits: true },
      ],
    },
  },
  concerns: (reading) =>
    reading.has("exactly") &&
    reading.has(["Type name", "Type", "other Type", "condition", "Technology"]) &&
    !reading.has(["clarified card", "box", "mission", "offensive", "settle"]),
  context: [
    "exactly",
    "condition",
    "Technology",
    "operational",
    "Type",
    "Type name",
    "Empire",
    "meet",
    "score",
    "total",
    "Planet",
    "Ship",
  ],
  readFacts(reading, asked) {
    if (reading.has("sell")) reading.doubt("Say how many you have now.");
    const [subject] = reading.find("Type name", ASKED);
    if (
      asked === MET &&
      reading.find("number").length === 1 &&
      reading.has("spoil", { ...ASKED, after: subject }) &&
      isOtherType(reading, subject)
    ) {
      reading.allow("number");
      reading.turnRound();
      return { asked: OTHER_TYPES };
    }
    if (asked === MET) return readCounts(reading);
    if (asked === MORE && reading.has("more", STATED) && reading.has(["other Type", "total", "Type name"]))
      reading.doubt("It is not clear what there is more of.");
    reading.allow("number");
    return {};
  },
});
