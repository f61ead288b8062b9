import { blocked, met, metIf } from "../../core/step.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksFirst } from "../reading/asking.js";
import { actorsIn, cardsIn, isPassive, ownerOf } from "../reading/cards.js";
import { says, valueFor } from "../reading/phrases.js";
import { hasUnknownSubject, inOwnActionPhase } from "../reading/players.js";

const DRIVES = ["Redemption", "Connection", "Justice"] as const;

const LISTED = "one that its own clause lists";
const UNLISTED = "one that its own clause leaves out";
const DRIVE_CHOICES = [...DRIVES, "one of those three", "another", LISTED, UNLISTED] as const;

/** The drive of the Storyline that was completed, set against those that the clause lists. */
function readDrive(reading: Reading, done?: Mention): (typeof DRIVE_CHOICES)[number] | undefined {
  const named = reading
    .find("name")
    .filter(
      (name) =>
        reading.has("Storyline", { after: name, within: 0 }) ||
        /^drives? is$/.test(`${reading.wordAt(name.start - 2)} ${reading.wordAt(name.start - 1)}`),
    );
  const drives = [...reading.find("drive"), ...named];
  reading.use(...drives);
  if (drives[0]?.negated) return "another";
  const own = drives.filter(({ clause }) => clause === done?.clause);
  const [drive, ...more] = own.length ? own : drives;
  const others = drives.filter((one) => one !== drive && !more.includes(one));
  const isSame = (one: Mention): boolean => one.text.toLowerCase() === drive?.text.toLowerCase();
  const standard = DRIVES.every((name) => others.some((one) => is(one, name)));
  if (!drive || drive.unsure || (more.length && !others.length)) return undefined;
  if (!others.length || standard || others.every(isSame)) return DRIVES.find((name) => is(drive, name)) ?? "another";
  const printed = others.every(
    (one) =>
      !one.negated &&
      one.start < drive.start &&
      reading.has(["Redeem", "Selfless Sacrifice"], { before: one }) &&
      !reading.has(["me", "them", "name"], { clause: one.clause, before: one }),
  );
  if (!printed || more.length) reading.doubt("It is not clear which drives the clause lists.");
  return others.some(isSame) ? LISTED : UNLISTED;
}

export const redeem = cardFamily({
  id: "redeem",
  title: "How do Redeem, Selfless Sacrifice and Restore work?",
  questions: [
    "Does this Fallen card flip back to Prime?",
    "Does its controller gain 1 SP?",
    "Can it be retired to the Depleted Pile?",
  ],
  restsOn: ["Redeem", "Selfless Sacrifice", "Restore"],
  offMap: true,
  facts: {
    clause: choice("Which clause does the Fallen face have?", ["Redeem", "Selfless Sacrifice", "Restore", "none"]),
    completedByYou: yesNo("Did the card's own controller complete the Storyline?")
      .meta({ label: "Completed by its controller" })
      .default(true),
    drive: choice("What is the completed Storyline's drive?", DRIVE_CHOICES),
    ownActionPhase: yesNo("Is it its controller's Action Phase?").default(true),
    costPaid: yesNo("Is the Restore cost paid?").default(true),
  },
  rule(f) {
    const flips = f.question === "Does this Fallen card flip back to Prime?";
    if (f.clause === "none") {
      return [
        blocked(
          "A completed Storyline does something for a Fallen card only through a Redeem or Selfless Sacrifice clause.",
          "Redeem",
          "Selfless Sacrifice",
        ),
      ];
    }
    if (f.clause === "Restore") {
      if (!flips) return [blocked("Restore only flips the card back to Prime.", "Restore")];
      return [
        metIf(
          f.ownActionPhase && f.costPaid,
          "Restore flips a Fallen or Contested card to Prime, for its cost and in its controller's Action Phase.",
          "Restore",
        ),
      ];
    }
    if (flips && f.clause === "Selfless Sacrifice") {
      return [
        blocked("Selfless Sacrifice retires the card to the Depleted Pile. It never returns it to Prime.", f.clause),
      ];
    }
    if (f.question === "Can it be retired to the Depleted Pile?" && f.clause === "Redeem") {
      return [blocked("Redeem flips the card back to Prime, and it stays on the Map.", f.clause)];
    }
    const cites = [...new Set([f.clause, "Redeem"])];
    if (!f.completedByYou) {
      return [blocked(`${f.clause} triggers only when the card's own controller completes the Storyline.`, f.clause)];
    }
    if (f.drive === LISTED || f.drive === UNLISTED) {
      return [
        metIf(f.drive === LISTED, "A clause that lists its own drives is met by those, and by no other.", ...cites),
      ];
    }
    if (f.drive === "another") {
      return [
        blocked(
          `The standard ${f.clause}, in full or short form, needs a Redemption, Connection or Justice Storyline.`,
          ...cites,
        ),
      ];
    }
    const effect =
      f.clause === "Redeem"
        ? "the card flips to Prime and you gain 1 SP"
        : "you may put the card in the Depleted Pile and gain 1 SP";
    return [
      met(
        `A Redemption, Connection or Justice Storyline meets the standard ${f.clause}, in full or short form: ${effect}.`,
        ...cites,
      ),
    ];
  },
  unclear(reading) {
    const isPrime = reading.find("Prime").some((face) => reading.has("type", { after: face, within: 0 }));
    return (
      (isPrime || (says(reading, "before") && reading.has(["flip", "Fallen"], STATED))) &&
      "whether the card was Fallen at the time"
    );
  },
  read(reading) {
    const clauses = reading.find(["Redeem", "Selfless Sacrifice", "Restore"]);
    const printed = clauses.filter(({ negated }) => !negated);
    const lacking = clauses.filter(({ negated }) => negated);
    const shown =
      printed.find(({ clause }) => clause.role === "stated") ??
      (lacking.some(({ clause }) => clause.role === "stated") ? undefined : printed[0]);
    if (!clauses.length && !(reading.has("Fallen") && reading.has("Storyline") && reading.has("complete"))) {
      return undefined;
    }
    const verb =
      reading.asks(["flip", "return", "Prime"]) ??
      reading.asks("SP") ??
      reading.asks("Depleted Pile") ??
      asksFirst(reading, [
        "trigger",
        "Redeem",
        "Selfless Sacrifice",
        "Restore",
        "count",
        "afford",
        "work",
        "pay",
        "do",
      ]);
    if (!verb || reading.has(["both", "Device"]) || reading.wordAt(verb.start - 1) === "have") return undefined;
    reading.use(...clauses);
    const clause = shown?.unsure
      ? undefined
      : (valueFor(shown, { Redeem: "Redeem", "Selfless Sacrifice": "Selfless Sacrifice", Restore: "Restore" }) ??
        (lacking.length ? "none" : undefined));
    reading.allow(["reset", "become", "flip", "return", "trigger", "gain", "give", "put", "move", "automatic"]);
    if (is(verb, "Prime")) reading.allow("again");
    reading.use(...reading.find("number").filter(({ amount }) => amount === 1), ...reading.take("SP"));
    if (is(verb, "SP")) reading.allow("Depleted Pile");
    const retires =
      is(verb, "Depleted Pile") ||
      (clause === "Selfless Sacrifice" && !is(verb, ["flip", "return", "Prime", "Redeem"]));
    const question = is(verb, "SP")
      ? "Does its controller gain 1 SP?"
      : retires
        ? "Can it be retired to the Depleted Pile?"
        : "Does this Fallen card flip back to Prime?";
    if (clause === "Restore") {
      if (lacking.length || cardsIn(reading).some((card) => ownerOf(reading, card) === "theirs")) return undefined;
      const paid = reading.take(["free", "broke"]).length ? false : reading.flag("pay");
      reading.allow("cost");
      if (new Set(reading.find("number").map(({ amount }) => amount)).size > 1) {
        reading.doubt("It is not clear whether its cost can be paid.");
      }
      return { facts: { question, clause, ownActionPhase: inOwnActionPhase(reading), costPaid: paid } };
    }
    const done = reading.take("complete").findLast((one) => reading.wordAt(one.start - 1) !== "you");
    const [card] = actorsIn(reading).filter((one) => !is(one, "Storyline"));
    if (card && !done && reading.sideOf(card) === "theirs" && reading.has("me", ASKED)) {
      reading.doubt("A clause works only for its own controller.");
    }
    const doer = done && reading.find(["me", "them", "name"], { before: done, clause: done.clause }).at(-1);
    const byNobody = done && isPassive(reading, done) && !reading.has(["side", "name"], { clause: done.clause });
    if (done && (hasUnknownSubject(reading, done) || (byNobody && card && reading.sideOf(card))))
      reading.doubt("It is not clear who completed the Storyline.");
    const [storyline] = reading.find("Storyline", STATED);
    if (storyline && !done && reading.has(["me", "my"], { before: storyline, clause: storyline.clause }))
      reading.doubt("It is not clear that the Storyline was completed.");
    const completedByYou = doer && is(doer, "me") === ((card && reading.sideOf(card)) !== "theirs");
    reading.use(doer, ...reading.take("Storyline"));
    reading.allow("may");
    reading.use(...reading.find("lose").filter(({ text }) => text === "off"));
    if (!reading.has(["Storyline", "complete"]) && (clause === "none" || clause === undefined)) return undefined;
    const drive = readDrive(reading, done);
    if (drive === LISTED && is(verb, "SP")) reading.doubt("A clause of its own may leave out the SP.");
    // With no Storyline in the question, it asks what the clause does once it triggers.
    return {
      facts: {
        question,
        clause,
        completedByYou,
        drive: reading.has(["Storyline", "complete"]) ? drive : "one of those three",
      },
    };
  },
});
