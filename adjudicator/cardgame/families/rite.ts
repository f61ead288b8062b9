import { decided } from "../../core/step.js";
import { ASKED, type Reading } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { proposedNumber, takeMust } from "../reading/asking.js";
import { says } from "../reading/phrases.js";
import { declaresOwnRite, roleAsked } from "../reading/rite-players.js";

const PENALTY = 4;

/** Whether the name was true: said outright, or from the two names given. */
function readTruthful(reading: Reading): boolean | undefined {
  const said = reading.find(["truth", "lie"]);
  reading.use(...said);
  const [naming] = reading.find("naming");
  const faces = reading.find("trueFace");
  const [named, shown] = [faces[0], faces.at(-1)];
  reading.use(...faces);
  if (named && shown && named !== shown && !shown.unsure) {
    return (named.meanings[0] === shown.meanings[0]) !== shown.negated;
  }
  const verdicts = new Set(said.filter(({ unsure }) => !unsure).map((one) => is(one, "truth") !== one.negated));
  if (verdicts.size > 1 && naming) reading.doubt("It is not clear whether the name was true.");
  return verdicts.size === 1 ? verdicts.has(true) : undefined;
}

export const rite = cardFamily({
  id: "rite",
  title: "How does a Rite of Credence work?",
  questions: ["Who pays in a Rite of Credence?"],
  restsOn: ["18.36", "18.35"],
  twoSided: true,
  facts: {
    ownRite: yesNo("Did the sleeper's own controller declare the Rite?")
      .meta({ label: "Declared by its controller" })
      .default(false),
    verified: yesNo("Did another player flip the card to check the name?"),
    truthful: yesNo("Did the name match the Fallen face?").meta({ label: "Name was true" }),
  },
  rule(f) {
    if (f.ownRite) {
      return [decided("nobody", "Nobody pays: a controller who declares the Rite may simply flip the card.", "18.36")];
    }
    if (!f.verified) {
      return [decided("nobody", "Nobody pays: with no one checking the name, the card stays as it is.", "18.36")];
    }
    if (f.truthful) {
      return [
        decided(
          "the verifier",
          `The name was true, so the player who flipped the card pays ${PENALTY} Currency to the supply.`,
          "18.36",
        ),
      ];
    }
    return [
      decided(
        "the controller",
        `The name was false, so the sleeper's controller pays ${PENALTY} Currency to the supply.`,
        "18.36",
      ),
    ];
  },
  read(reading) {
    if (!reading.take(["Rite of Credence", "sleeper"]).length && !(reading.has("naming") && reading.has("trueFace"))) {
      return undefined;
    }
    const verb = reading.asks(
      ["pay", "cost", "penalty", ...(reading.has(["Currency", "number"], ASKED) ? ["lose"] : [])],
      "free",
    );
    if (!verb) return undefined;
    takeMust(reading);
    const sum = proposedNumber(reading) ?? PENALTY;
    const ownRite = declaresOwnRite(reading);
    const checks = reading
      .find(["verify", "flip", "reveal"])
      .concat(reading.find("declare").filter(({ negated }) => negated));
    const passed = reading.take("skip").length > 0;
    const caught = says(reading, "caught");
    reading.use(...checks, ...reading.take(["naming", "declare"]));
    const verified =
      checks.some(({ unsure }) => unsure) || (!checks.length && !caught && !passed)
        ? undefined
        : !passed && !checks.some(({ negated }) => negated);
    const facts = { ownRite, verified, truthful: readTruthful(reading) };
    reading.allow(["Currency", "supply", "penalty", "pay", "Action Phase", "theirTurn", "regardless"]);
    if (reading.tagged.form === "open") return { facts };
    if (sum === PENALTY && (reading.has("anyone", ASKED) || ownRite || verified === false)) {
      reading.turnRound();
      return { facts, claim: "nobody" };
    }
    if (is(verb, "pay") && reading.has(["them", "me", "name"], { ...ASKED, after: verb })) {
      reading.doubt("The payment goes to the supply.");
    }
    if (sum !== PENALTY) return { facts, claim: `a payment of ${sum}` };
    const claim = roleAsked(reading);
    if (!claim) reading.doubt("It is not clear who did what.");
    return { facts, claim };
  },
});
