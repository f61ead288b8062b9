import { z } from "zod";
import { defineFamily } from "../../core/family.js";
import { assumed, blocked, met, metIf, type Step } from "../../core/step.js";
import { addressOf, EFFECTS, TECHNOLOGIES, technologyNamed } from "../facts/catalogue.js";
import type { Card, Technology } from "../facts/schema.js";
import { readAssimilation } from "../reading/read-assimilation.js";
import { readTokenRemoval } from "../reading/read-token-removal.js";
import { nameFact } from "../research/position.js";

const ASSIMILATORS = TECHNOLOGIES.filter(({ copies }) => copies);
const ASSIMILATOR = addressOf(ASSIMILATORS[0] as Technology);

const abilityOn = (trigger: string): Card => EFFECTS.find(({ gains }) => gains?.trigger === trigger) as Card;
const IN_COMBAT = abilityOn("a kill in combat");
const IN_AGENDA = abilityOn("a right prediction");

/** The ability that each moment belongs to, and why it does not set that ability off, if so. */
const MOMENTS = {
  "a kill in combat": [IN_COMBAT],
  "a kill by bombardment or space cannon": [IN_COMBAT, "Bombardment and Space Cannon are outside combat"],
  "a combat with no opposing unit destroyed": [IN_COMBAT, "it needs an opposing unit to be destroyed"],
  "a right prediction": [IN_AGENDA],
  "a wrong prediction": [IN_AGENDA, "the prediction must be right"],
  "a right prediction that they did not vote for": [IN_AGENDA, "it takes only from a player who voted for the outcome"],
} satisfies Record<string, [Card, string?]>;

const flag = z.boolean().optional();

const facts = z.object({
  target: z
    .enum(["a technology", "a faction technology", "a non-faction technology", "a printed unit", "a mech"])
    .describe("What is to be taken?"),
  technology: nameFact("technology").optional().describe("Which technology?"),
  moment: z
    .enum([...(Object.keys(MOMENTS) as (keyof typeof MOMENTS)[]), "an effect that is no faction ability"])
    .optional()
    .describe("What has just happened?"),
  withToken: flag.describe("Is it taken with a Valefar Assimilator token?"),
  theyOwnIt: flag.describe("Does the other player own it?"),
  alreadyOwned: flag.describe("Does the Nekro Virus own it, or have a token on it, already?"),
  repeat: flag.describe("Has one been taken already, in this combat or agenda phase?"),
  antivirus: flag.describe("Is Antivirus in the other player's play area?"),
  alongside: nameFact("technology").optional().describe("Which copied technology is to be kept as well?"),
  copies: z.number().int().min(1).max(9).optional().describe("How many copies would be held at once?"),
});

export type AssimilationFacts = z.output<typeof facts>;

function stepsOfMoment({ moment, repeat, antivirus }: AssimilationFacts): Step[] {
  if (moment === "an effect that is no faction ability") {
    return [blocked("A token is placed only in place of a gain by a faction ability.", ASSIMILATOR, "90.16")];
  }
  if (!moment && !repeat && !antivirus) return [assumed(`${IN_COMBAT.name} or ${IN_AGENDA.name} has been set off.`)];
  const [ability, fault]: [Card, string?] = MOMENTS[moment ?? "a kill in combat"];
  const cite = addressOf(ability);
  if (fault) return [blocked(`${ability.name} is not set off: ${fault}.`, cite)];
  const shield = EFFECTS.find(({ blocks }) => blocks) as (typeof EFFECTS)[number];
  const shielded = shield.blocks === ability.name;
  return [
    met(`${ability.name} is set off by ${moment ?? "a kill in combat"}.`, cite),
    ...(repeat
      ? [blocked(`${ability.name} works once in each ${ability === IN_COMBAT ? "combat" : "agenda phase"}.`, cite)]
      : []),
    ...(antivirus
      ? [
          metIf(
            !shielded,
            `${shield.name} ${shielded ? "blocks" : "does not block"} ${ability.name}.`,
            addressOf(shield),
          ),
        ]
      : []),
  ];
}

function stepsOfCopying(technology: Technology | undefined, given: AssimilationFacts): Step[] {
  const kept = given.alongside ? technologyNamed(given.alongside) : undefined;
  const clash = kept?.faction && technology?.unit && kept.unit === technology.unit;
  const stops = [
    given.withToken === false && blocked("A faction technology can only be copied, with a token.", "90.16", "90.11"),
    technology?.copyable === false && blocked(`No token can go on ${technology.name}.`, addressOf(technology)),
    given.alreadyOwned && blocked("A technology that has a token cannot take another.", ASSIMILATOR),
    clash &&
      blocked(
        `Both are ${technology.unit} upgrades: the second removes the first, and takes the same token.`,
        "90.21",
        "97.1a",
      ),
    (given.copies ?? 0) > ASSIMILATORS.length &&
      blocked(`There are only ${ASSIMILATORS.length} tokens, so one must come off first.`, "90.16", ASSIMILATOR),
  ].flatMap((step) => step || []);
  if (stops.length) return stops;
  const what = technology?.name ?? "A faction technology";
  return [
    ...(technology?.unit ? [met("An upgrade need only match a unit's type, not its name.", "90.21")] : []),
    met(`${what} can be copied with a Valefar Assimilator token, whatever its prerequisites.`, "90.16", ASSIMILATOR),
  ];
}

function rule(given: AssimilationFacts): Step[] {
  const technology = given.technology ? technologyNamed(given.technology) : undefined;
  const target = technology ? (technology.faction ? "a faction technology" : "a non-faction technology") : given.target;
  if (target === "a printed unit") return [blocked("A unit printed on a faction sheet is not a technology.", "90.17")];
  if (target === "a mech") return [blocked("A mech is not a technology, so it cannot be taken.", "97.5", "90.17")];
  const what = technology?.name ?? "A technology";
  const steps = [
    ...stepsOfMoment(given),
    ...(given.theyOwnIt === undefined ? [assumed("The other player owns it.")] : []),
    ...(given.theyOwnIt === false
      ? [blocked(`${what} can be taken only from a player who owns it.`, "90.16", "90.2", "90.17")]
      : []),
  ];
  if (target === "a faction technology" || (target === "a technology" && given.withToken)) {
    return [...steps, ...stepsOfCopying(technology, given)];
  }
  if (given.withToken) {
    return [
      ...steps,
      blocked("A token goes only on a faction technology; any other is simply gained.", ASSIMILATOR, "90.16"),
    ];
  }
  if (given.alreadyOwned) return [...steps, blocked(`${what} that is already owned cannot be gained again.`, "90.1")];
  return [...steps, met(`${what} can be gained. That is not researching, so no prerequisites apply.`, "90.5")];
}

export const assimilation = defineFamily({
  id: "assimilation",
  title: "Can the Nekro Virus take or copy this from another player?",
  restsOn: ["90.16", "90.17", "90.21"],
  facts,
  rule,
  read: readAssimilation,
});

const removalFacts = z.object({
  units: z.enum(["war suns", "space docks"]).describe("Which units lose their copied upgrade?"),
  inPlace: z.boolean().optional().describe("Must they stay in space, rather than anywhere on the board?"),
  ownsGeneric: z.boolean().describe("Does the Nekro Virus own the generic War Sun?").meta({ label: "Owns War Sun" }),
  planetFree: z
    .boolean()
    .describe("Does it control a planet in that system that can take the dock?")
    .meta({ label: "Eligible planet" }),
});

export type RemovalFacts = z.output<typeof removalFacts>;

export const tokenRemoval = defineFamily({
  id: "token-removal",
  title: "Do the Nekro Virus's units stay when a Valefar Assimilator token comes off?",
  restsOn: ["90.20", "90.19"],
  facts: removalFacts,
  rule(given) {
    if (given.units === "war suns") {
      return given.ownsGeneric
        ? [met("With the generic War Sun, the war suns stay on the board.", "90.20")]
        : [blocked("Without the generic War Sun, the war suns return to reinforcements.", "90.20")];
    }
    if (given.inPlace)
      return [blocked("Each dock must go onto a planet in its system, or to reinforcements.", "90.19")];
    return given.planetFree
      ? [met("The dock stays on the board, but must go onto that planet.", "90.19")]
      : [blocked("With no eligible planet in its system, the dock returns to reinforcements.", "90.19")];
  },
  read: readTokenRemoval,
});
