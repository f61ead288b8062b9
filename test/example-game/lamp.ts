import { z } from "zod";
import { blocked, decided, open } from "../../adjudicator/core/step.js";
import { defineTopic } from "../../adjudicator/topic.js";

export const lamp = defineTopic({
  id: "lamp",
  title: "How does the lamp work?",
  restsOn: ["2.1", "2.2"],
  facts: { storm: z.boolean().describe("Is there a storm?") },
  points: {
    "How much oil does it cost to light?": {
      rule: ({ storm }) => decided(storm ? 3 : 2, `Lighting the lamp costs ${storm ? 3 : 2} oil.`, "2.1"),
      cues: [{ asked: ["oil", ["how much", "number"]], also: ["cost", "light"], counts: true }],
    },
    "Does it stay lit at dawn?": {
      rule: blocked("The lamp goes out at dawn.", "2.2"),
      cues: [{ asked: ["stay", "dawn"], also: ["lit"] }],
    },
    "Can it be put out early?": { rule: open("The rules do not say.", "2.2") },
  },
  concerns: (reading) => reading.has("lamp"),
  context: ["lamp"],
  readFacts: (reading) => ({ storm: reading.flag("storm") }),
});
