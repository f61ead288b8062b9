import { blocked, met } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { asksLeave } from "../reading/asking.js";
import { opensWith, says } from "../reading/phrases.js";

export const twist = cardFamily({
  id: "twist",
  title: "How does a Twist work?",
  questions: ["Must this Twist flip the card?", "Can this Twist flip the card?"],
  restsOn: ["Twist"],
  facts: {
    conditionMet: yesNo("Has the Twist's condition been met?").default(true),
    optional: yesNo('Does the Twist say "may"?'),
    costPaid: yesNo("Is its cost paid, if it has one?").default(true),
  },
  rule(f) {
    if (!f.conditionMet) return [blocked("A Twist flips its card only when its printed condition is met.", "Twist")];
    if (f.question === "Must this Twist flip the card?") {
      return [
        f.optional
          ? blocked('A Twist that says "may" leaves the flip to its controller.', "Twist")
          : met('A Twist with no "may" flips the card by itself as soon as it triggers.', "Twist"),
      ];
    }
    if (!f.costPaid) return [blocked("A Twist with a cost flips the card only if that cost is paid.", "Twist")];
    return [met("A Twist flips its card once its condition is met, even a Character that has CP left.", "Twist")];
  },
  read(reading) {
    if (!reading.take("Twist").length || reading.has(["Map", "stayInPlay", "deploy", "attach"], ASKED)) {
      return undefined;
    }
    const declines = reading.find("flip", ASKED).find(({ negated }) => negated && asksLeave(reading));
    const forced = reading.asks(["must", "automatic"], ["skip", "choose", "keep"]) ?? declines;
    if (!forced && !reading.asks(["flip", "trigger", "Twist"])) return undefined;
    if (declines && forced === declines) reading.turnRound();
    if (forced) reading.use(declines);
    const said = reading.take(["noMay", "may"])[0] ?? reading.take(["choose", "automatic", "must"], STATED)[0];
    const quoted =
      (reading.has("flip", STATED) && reading.tagged.clauses.some(({ opener }) => /^when/.test(opener ?? ""))) ||
      (reading.has("flip", STATED) && says(reading, ":"));
    const everyTwist = reading.has(["every", "allOf"], ASKED);
    if (everyTwist) reading.doubt("Some Twists are optional and some are not.");
    const optional = said ? is(said, ["may", "choose"]) : quoted && !reading.has("unsure") ? false : undefined;
    const paid = reading.take("broke").length || reading.take("free").length ? false : reading.flag("pay", ASKED);
    if (!forced && paid === undefined && reading.has(["cost", "pay"])) {
      reading.doubt("It is not clear whether its cost can be paid.");
    }
    const unmet = reading.take(["outside", "anyTime"]).length > 0;
    reading.disregard(["flip", "skip", "number", "CP"], STATED);
    reading.allow([
      "pay",
      "flip",
      "trigger",
      "CP",
      "SP",
      "cost",
      "number",
      "leave",
      "thisTurn",
      "complete",
      "Storyline",
      "deploy",
    ]);
    // These tell how its condition was met.
    reading.allow("destroy", STATED);
    if (forced) reading.allow(["skip", "choose", "keep"].filter(() => !is(forced, ["must", "automatic"])));
    const asksIfItHappens = !forced && opensWith(reading, "does", "will", "do") && optional === true;
    if (asksIfItHappens) reading.doubt("That is up to its controller.");
    return {
      facts: forced
        ? { optional, conditionMet: unmet ? false : undefined }
        : { question: "Can this Twist flip the card?", costPaid: paid, conditionMet: unmet ? false : undefined },
    };
  },
});
