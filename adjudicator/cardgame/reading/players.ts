import { ASKED, type Reading, type Side } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";

/** A name that owns or does something is a player's or a card's. Any other might be a keyword that changes the ruling. */
export function allowPlayers(reading: Reading): void {
  const names = reading.find("name");
  const stem = ({ meanings }: Mention): string | undefined => meanings[0]?.name;
  const isPerson = (name: Mention): boolean =>
    reading.isPossessive(name) ||
    reading.wordAt(name.start - 1) === "by" ||
    (!/^(has|have|with|an?)$/.test(reading.wordAt(name.start - 1)) &&
      (reading.find(["verb", "have", "get"], { after: name, within: 1 }).length > 0 ||
        /^(told|says|said|wants)$/.test(reading.wordAt(name.end))));
  const people = new Set(names.filter(isPerson).map(stem));
  for (const name of names) if (people.has(stem(name))) reading.allow(stem(name) ?? []);
}

/** Whether an unknown word stands where a verb's subject would, as a name typed in lower case does. */
export function hasUnknownSubject(reading: Reading, verb: Mention): boolean {
  const at = verb.start - (/^(just|has|then)$/.test(reading.wordAt(verb.start - 1)) ? 2 : 1);
  return reading.tagged.strangers.includes(at) && !reading.wordAt(at).endsWith("ly");
}

/** Whether the main clause asks what the opponent may do, so that "his" means the acting player's own. */
export function opponentActs(reading: Reading): boolean {
  const [first] = reading.find(["side", "name"], ASKED);
  if (!first || !(is(first, "name") || /opp|friend|buddy/i.test(first.text)) || reading.has("me", ASKED)) return false;
  return !reading.isPossessive(first) && !reading.has(["type", "permanent", "keyword"], { ...ASKED, before: first });
}

/** False where the question puts it in another phase or another player's turn. */
export function inOwnActionPhase(reading: Reading): boolean | undefined {
  if (reading.take(["otherPhase", "anyTime"]).length) return false;
  const actor = opponentActs(reading) ? "theirs" : "mine";
  if (reading.take("theirTurn").length) return actor === "theirs";
  const [phase] = reading.find("Action Phase");
  if (!phase) return undefined;
  reading.use(phase);
  const outside = reading.take("outside", { before: phase, within: 2 }).length > 0;
  return !phase.negated && !outside && (reading.sideOf(phase) ?? actor) === actor;
}

/** "Does the 3 Currency go to its owner?" and "can he pay for me?" are not about whether it is owed. */
export function asksWhoElse(reading: Reading): boolean {
  const players = reading.find(["controller", "me", "them"], ASKED);
  return (
    reading.has(["pay", "Currency", "extra"], ASKED) &&
    players.some((player) => {
      const lead = reading.wordBefore(player, ["type", "Civilian", "sleeper"]);
      return lead === "to"
        ? reading.has(["go", "pay"], { ...ASKED, before: player })
        : lead === "for" &&
            reading.has("pay", { ...ASKED, before: player }) &&
            reading.has("them", { ...ASKED, before: player });
    })
  );
}

/** The player that the main clause starts with: the "I" of "do I pay". */
export function askedPlayer(reading: Reading): Side | undefined {
  const [player] = reading.find(["side", "name"], ASKED);
  return player && (is(player, ["me", "my"]) ? "mine" : "theirs");
}

export function opposite(side: Side | undefined): Side | undefined {
  return side && (side === "mine" ? "theirs" : "mine");
}
