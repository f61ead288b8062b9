import { z } from "zod";
import { defineFamily, type Family } from "../../core/family.js";
import { decided, metIf, open, type Step } from "../../core/step.js";
import { POINT_GROUPS, type Point } from "../facts/points.js";
import { readPoint } from "../reading/read-point.js";

function stepOf({ answer, text, cites }: Point): Step {
  if (typeof answer === "number" || answer === "told")
    return decided(answer === "told" ? text : answer, text, ...cites);
  return answer === "open"
    ? open(`The rules leave this open. ${text}`, ...cites)
    : metIf(answer === "yes", text, ...cites);
}

export const pointFamilies: Family[] = POINT_GROUPS.map(({ id, title, points }) =>
  defineFamily({
    id,
    title,
    factsSayWhatIsAsked: true,
    restsOn: points[0]?.cites ?? [],
    facts: z.object({ question: z.enum(points.map(({ question }) => question)).describe("Which question?") }),
    rule: ({ question }) => points.filter((point) => point.question === question).map(stepOf),
    read: (reading) => readPoint(reading, points),
  }),
);
