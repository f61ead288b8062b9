import { decided, metIf } from "../../core/step.js";
import { ASKED, type Reading, STATED, type Terms } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import { amount, choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksFirst } from "../reading/asking.js";
import { ownerOf } from "../reading/cards.js";
import { opensWith, wordsOf } from "../reading/phrases.js";

const PAY = "Pay X CP";
const MINUS = "−X CP";

function readHoldings(
  reading: Reading,
  costs: readonly Mention[],
  cost: number,
): { onCard?: number; elsewhere?: number } {
  const numbers = reading
    .find("number")
    .filter((number) => !costs.includes(number) && !reading.has(["type", "other"], { after: number, within: 0 }));
  const held: { onCard?: number; elsewhere?: number; total?: number } = {};
  const none = [
    ...reading.find("CP").filter(({ negated }) => negated),
    ...reading.find("emptied"),
    ...reading.find("negation").filter(({ text }) => /^none$/i.test(text)),
  ];
  for (const mention of [...numbers, ...none, ...reading.find("plenty")].sort((a, b) => a.start - b.start)) {
    const beside = (terms: Terms): boolean => reading.beside(mention).some((other) => is(other, terms));
    const value = is(mention, "plenty") ? cost : (mention.amount ?? 0);
    if (
      mention.clause.role === "stated" &&
      /\b(opponent|opp|enemy)/.test(wordsOf(reading, mention.clause)) &&
      beside(["their", "them"]) &&
      !beside("my")
    ) {
      reading.use(mention);
      continue;
    }
    if (beside("their") || mention.unsure || reading.has(["pay", "take", "use"], { before: mention, within: 1 }))
      continue;
    const another = held.onCard !== undefined && beside("type");
    const place = beside("other") || another ? "elsewhere" : beside("total") ? "total" : "onCard";
    if (place !== "elsewhere" && held[place] !== undefined) continue;
    const each = reading.wordAt(mention.end) === "each" || reading.wordAt(mention.end + 1) === "each";
    const cards = each ? reading.find("number", { before: mention, clause: mention.clause }).at(-1) : undefined;
    held[place] = (held[place] ?? 0) + value * (cards?.amount ?? 1);
    reading.use(mention, cards);
  }
  const { onCard, elsewhere, total } = held;
  if (total === undefined) return { onCard, elsewhere };
  return { onCard: onCard ?? 0, elsewhere: total - (onCard ?? 0) };
}

export const pay = cardFamily({
  id: "pay",
  title: "Where do CP, SP and Currency come from and go?",
  questions: ["Can I pay this CP cost?", "Can my other cards help to pay it?", "Where does gained CP or SP go?"],
  restsOn: ["18.23"],
  numeric: true,
  facts: {
    notation: choice("How is the cost written?", [PAY, MINUS]),
    gained: choice("What is gained?", ["CP", "SP"]),
    cost: amount("How many CP does it cost?"),
    onCard: amount("How many CP are on the card with the ability?").meta({ label: "CP on the card" }),
    elsewhere: amount("How many CP are on your other permanents?").meta({ label: "CP on your other permanents" }),
  },
  rule(f) {
    if (f.question === "Where does gained CP or SP go?") {
      const place = f.gained === "CP" ? "the card that bears the text" : "its controller's SP pool";
      return [decided(place, `Unless the text says otherwise, ${f.gained} goes to ${place}.`, "18.23")];
    }
    const alone = f.notation === MINUS;
    const source = alone
      ? `A "${MINUS}" cost comes wholly from the card with the ability`
      : `A "${PAY}" cost can come from any mix of your own permanents`;
    if (f.question === "Can my other cards help to pay it?") return [metIf(!alone, `${source}.`, "18.23")];
    const enough = f.onCard >= f.cost || (!alone && f.onCard + f.elsewhere >= f.cost);
    return [metIf(enough, `${source}, and there is ${enough ? "enough" : "too little"} CP there.`, "18.23")];
  },
  read(reading) {
    if (opensWith(reading, "where") && reading.has(["gain", "add", "number"]) && reading.asks(["go", "put"])) {
      reading.allow(["gain", "add", "number"]);
      const gained = reading.oneOf(["CP", "SP"]);
      return gained && { facts: { question: "Where does gained CP or SP go?", gained } };
    }
    if (!reading.find("CP").length) return undefined;
    const isMinus = (number: Mention): boolean =>
      number.text.startsWith("-") || /^(minus|-)$/.test(reading.wordAt(number.start - 1));
    const beforeCp = reading.find("number").filter((number) => reading.find("CP", { after: number, within: 0 }).length);
    const minus = beforeCp.filter(isMinus);
    const spelt = beforeCp.filter(
      (number) =>
        reading.wordAt(number.start - 1) === "pay" && !reading.has(["me", "must"], { before: number, within: 1 }),
    );
    const plain = beforeCp.filter((number) => reading.has("cost", { before: number, within: 1 }));
    const cost = Math.abs((minus[0] ?? spelt[0] ?? plain[0])?.amount ?? Number.NaN);
    const verb = asksFirst(reading, ["afford", "pay", "activate", "split", "use", "take", "work", "do", "from"]);
    if (Number.isNaN(cost) || !verb) return undefined;
    const repeats = reading
      .find("number", ASKED)
      .filter((number) => number.amount === cost && reading.has(["pay", "take", "use"], { before: number, within: 2 }));
    const costs = [...minus, ...spelt, ...plain, ...repeats];
    reading.use(...costs, ...reading.take("CP"));
    reading.allow(["pay", "activate", "cost", "afford", "split", "reduce", "leave", "lose", "Device", "Homeworld"]);
    const written = minus.length ? MINUS : spelt.length ? PAY : undefined;
    const notation = (minus.length && spelt.length) || costs.some(({ unsure }) => unsure) ? undefined : written;
    if (
      reading.find("type", ASKED).some((card) => ownerOf(reading, card) === "theirs") ||
      reading.has("their", ASKED)
    ) {
      return undefined;
    }
    if (reading.has("self", ASKED) && reading.take(["must", "only"], ASKED).length) {
      reading.turnRound();
      return { facts: { question: "Can my other cards help to pay it?", notation } };
    }
    const held = readHoldings(reading, costs, cost);
    const helped = reading.has(["other", "split"], ASKED) || hasWords(reading.tagged, /\b(from|with) any\b/, "asked");
    if (helped && (notation === MINUS || !reading.find("number", STATED).some((number) => !costs.includes(number)))) {
      reading.allow("number");
      return { facts: { question: "Can my other cards help to pay it?", notation } };
    }
    return { facts: { notation, cost, ...held } };
  },
});
