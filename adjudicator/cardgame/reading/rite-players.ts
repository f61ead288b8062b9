import { ASKED, type Reading, STATED, type Terms } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { isPassive } from "./cards.js";
import { valueFor } from "./phrases.js";
import { askedPlayer, hasUnknownSubject } from "./players.js";

/** "me", "them", or a player's name. */
type Player = string;

function playerOf(mention: Mention): Player {
  if (is(mention, "name")) return mention.meanings[0]?.name.toLowerCase() ?? "them";
  return is(mention, ["me", "my"]) ? "me" : "them";
}

/** "Them" can be anyone but the asker. */
function maybeSame(a: Player | undefined, b: Player): boolean {
  return a !== undefined && (a === b || (a !== "me" && b !== "me" && (a === "them" || b === "them")));
}

function doerOf(reading: Reading, verbs: Terms): Player | undefined {
  const [verb] = reading
    .find(verbs, STATED)
    .filter(
      (one) =>
        !one.negated && !isPassive(reading, one) && !/^(the|a|his|her|their|my)$/.test(reading.wordAt(one.start - 1)),
    );
  if (!verb) return undefined;
  const isCardName = (one: Mention): boolean => is(one, "name") && reading.has("naming", { before: one, within: 1 });
  const doers = reading
    .find(["me", "them", "name", "controller"], { before: verb })
    .filter((one) => !isCardName(one) && !/^(me|him|them)$/i.test(one.text) && !reading.isPossessive(one));
  const doer = doers.at(-1);
  // "The name was correct" has no doer.
  if (is(verb, ["truth", "lie"]) && reading.has("naming", { before: verb, within: 1 })) return undefined;
  // "Named X and got caught" has a dropped "I".
  if (hasUnknownSubject(reading, verb)) return reading.wordAt(verb.start - 1);
  return doer ? playerOf(doer) : "me";
}

function ownerOfSleeper(reading: Reading): Player | undefined {
  const [sleeper] = reading.find(["sleeper", "disguise"]);
  const marker =
    sleeper && reading.find(["side", "name"], { before: sleeper, within: 1 }).find((one) => !is(one, "me"));
  return marker && playerOf(marker);
}

export function declaresOwnRite(reading: Reading): boolean | undefined {
  const owner = ownerOfSleeper(reading);
  const flipsIt = reading.has("flip", ASKED) && askedPlayer(reading) === "mine";
  const declarer = doerOf(reading, "declare") ?? (flipsIt ? "me" : undefined);
  if (reading.has(["naming", "lie", "truth"])) return false;
  return owner && declarer ? maybeSame(owner, declarer) : undefined;
}

/** The part played by whoever the main clause says might pay. */
export function roleAsked(reading: Reading): "the controller" | "the verifier" | "another player" | undefined {
  const [asked] = reading.find(["me", "them", "name", "controller", "verifier"], ASKED);
  if (!asked || is(asked, ["controller", "verifier"])) {
    return valueFor(asked, { controller: "the controller", verifier: "the verifier" });
  }
  const payer = playerOf(asked);
  const controller =
    ownerOfSleeper(reading) ?? doerOf(reading, "lie") ?? doerOf(reading, "naming") ?? doerOf(reading, "truth");
  const verifier = doerOf(reading, ["verify", "flip"]);
  const [controls, verifies] = [maybeSame(controller, payer), maybeSame(verifier, payer)];
  if (controls && verifies) {
    // Both are other players, so only a name tells them apart.
    if ((controller === payer) === (verifier === payer)) return undefined;
    return controller === payer ? "the controller" : "the verifier";
  }
  if (controls || verifies) return controls ? "the controller" : "the verifier";
  if (controller && verifier) return "another player";
  return controller ? "the verifier" : verifier ? "the controller" : undefined;
}
