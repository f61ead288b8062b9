import { z } from "zod";
import { blocked, met, metIf, open } from "../../core/step.js";
import { ASKED } from "../../reader/reading.js";
import { defineTopic } from "../../topic.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { PHASES } from "./turn-order.js";

const CAN = 'Can this "Action" ability be resolved?';
const ELSEWHEN = "Can it be resolved outside the action phase?";
const USING = ["component action", "resolve", "spend", "gain"];
const NEEDS = '"Action" abilities take a component action, in the action phase.';

export const action = defineTopic({
  id: "action",
  title: 'When can an "Action" ability be resolved?',
  restsOn: ["1.5"],
  facts: {
    phase: z.enum(PHASES).describe("Which phase is it?"),
    componentAction: z
      .boolean()
      .default(true)
      .describe("Do you use a component action for it?")
      .meta({ label: "As a component action" }),
  },
  points: {
    [ELSEWHEN]: {
      rule: blocked(NEEDS, "1.5"),
      cues: [{ asked: ["outside", "action phase"], permits: true }],
    },
    [CAN]: {
      rule: (use) =>
        use.phase === "action phase"
          ? metIf(use.componentAction, NEEDS, "1.5")
          : blocked(
              `An "Action" ability can be resolved only in the action phase, and not in the ${use.phase}.`,
              "1.5",
            ),
      cues: [
        {
          asked: ["resolve"],
          given: ["phase"],
          also: ["free", "component action", "spend", "gain"],
          conditions: USING,
          permits: true,
        },
        { asked: ["Action", "can"], given: ["phase"], permits: true },
        { asked: ["resolve", "can"], also: ["component action", "spend", "gain"], conditions: USING, permits: true },
        { asked: ["can"], given: ["phase", "component action"], permits: true },
      ],
    },
    "Does it take a component action, in the action phase?": {
      rule: met(NEEDS, "1.5"),
      cues: [
        {
          asked: [["free", "any time"]],
          opposite: true,
          also: ["component action", "spend", "behind", "ahead"],
          conditions: USING,
        },
        { asked: ["component action"], also: ["spend", "gain", "cost", "matter"] },
        { asked: [["only", "must", "limited"], "action phase"], also: ["component action"] },
      ],
    },
    "What is a component action?": {
      rule: open("This rule does not say what a component action is. That has a topic of its own.", "1.5", "22"),
    },
  },
  concerns: (reading) => reading.has("Action"),
  context: [...ABILITY_CONTEXT, "Action", "phase", "turn"],
  readFacts(reading, asked) {
    const theirTurn = reading.find("turn").some((turn) => reading.sideOf(turn) === "theirs");
    if (theirTurn || reading.has(["off turn", "combat", "already"]))
      reading.doubt("When a component action can be taken is another rule.");
    const outside = reading
      .find("action phase")
      .some((phase) => phase.negated || reading.has(["outside", "except"], { before: phase, within: 2 }));
    const phase = reading.oneOf(PHASES, ASKED) ?? reading.oneOf(PHASES);
    const without = reading
      .find(USING)
      .filter(
        ({ negated, start }) =>
          negated && reading.tagged.tokens.slice(Math.max(0, start - 3), start).some(({ word }) => word === "without"),
      );
    if (asked === CAN || reading.has("free")) reading.use(...without);
    if (outside && asked !== ELSEWHEN) reading.doubt("Say which phase it is.");
    if (asked !== CAN) {
      if (phase && phase !== "action phase")
        reading.doubt("It is not clear whether the phase or the component action is asked about.");
      return {};
    }
    // In another phase, no moment will do.
    if (phase && phase !== "action phase")
      reading.allow(["ahead", "behind", "next", "round", "first", "choose", "vote", "window"]);
    const free = reading.has("free") || without.length > 0;
    return { phase, componentAction: free ? false : reading.flag("component action") };
  },
});
