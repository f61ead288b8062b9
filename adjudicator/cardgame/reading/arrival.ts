import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { actorsIn } from "./cards.js";

export const ARRIVALS = [
  "this turn",
  "before this turn of yours",
  "on your last turn and it is an opponent's turn",
  "earlier and only flipped this turn",
] as const;

/** When a card entered the Map, from the time that goes with "deployed", "played" or "flipped". */
export function arrival(reading: Reading): (typeof ARRIVALS)[number] | undefined {
  const entries = reading.find(["deploy", "play", "enter"]).filter(({ negated }) => !negated);
  const [flip] = reading.find(["flip", "Twist", "Redeem"]).filter(({ negated }) => !negated);
  const times = reading.find(["thisTurn", "lastTurn", "nextTurn"]);
  if (times.some(({ unsure }) => unsure)) return undefined;
  if (reading.has("thisTurn", STATED) && reading.has("lastTurn") && actorsIn(reading, STATED).length > 1) {
    reading.doubt("It is not clear which card is the new one.");
  }
  const justNow = entries.some(
    (entry) =>
      reading.wordAt(entry.start - 1) === "just" ||
      times.some((time) => is(time, "thisTurn") && time.clause === entry.clause),
  );
  if (reading.has("theirTurn") && entries.length) return "on your last turn and it is an opponent's turn";
  if (reading.has("nextTurn") && (entries.length || reading.has("Mobilizing"))) return "before this turn of yours";
  const flippedEarlier = flip && reading.has("lastTurn", { after: flip, within: 0 });
  if (justNow && (flippedEarlier || !reading.has("lastTurn"))) return "this turn";
  if (flip) return "earlier and only flipped this turn";
  if (reading.has("lastTurn")) return "before this turn of yours";
  return entries.length && times.length ? "this turn" : undefined;
}

/** Whether the card that has just arrived is the one attacked: another player's, or named between the verb and its arrival. */
export function targetIsNew(reading: Reading, verb: Mention): boolean {
  const [entry] = reading.find(["deploy", "play", "enter"]);
  if (!entry) return false;
  if (entry.clause === verb.clause)
    return (
      reading.has("type", { after: verb, before: entry }) ||
      (entry.start > verb.start && reading.has("type", { after: entry, within: 0 }))
    );
  const byOpponent = reading.find("them", { before: entry, within: 1 }).some(({ text }) => !/^s?he$/i.test(text));
  return byOpponent && reading.has(["me", "my"], { ...ASKED, before: verb });
}
