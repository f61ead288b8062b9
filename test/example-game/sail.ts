import { z } from "zod";
import { defineFamily } from "../../adjudicator/core/family.js";
import { metIf } from "../../adjudicator/core/step.js";
import { readDataFile } from "../../base/game-data.js";
import { dataPath } from "./data-path.js";

const boat = z.enum(["skiff", "ketch", "trawler"]);
const wind = z.enum(["calm", "breeze", "storm"]);
const bears = readDataFile(dataPath("boats.yaml"), z.record(boat, z.array(wind)));

export const sail = defineFamily({
  id: "sail",
  title: "Can this boat sail?",
  restsOn: ["1.1", "1.2"],
  facts: z.object({
    boat: boat.describe("Which kind of boat is it?"),
    wind: wind.describe("What is the wind?"),
    night: z.boolean().default(false).describe("Is it night?"),
    lit: z.boolean().describe("Is the lamp lit?").meta({ label: "Lamp lit" }),
  }),
  rule(facts) {
    const safe = bears[facts.boat].includes(facts.wind);
    const steps = [metIf(safe, `A ${facts.boat} ${safe ? "can" : "cannot"} bear a ${facts.wind}.`, "1.1")];
    return facts.night ? [...steps, metIf(facts.lit, "At night a boat needs the lamp lit.", "1.2")] : steps;
  },
  read(reading) {
    if (!reading.asks("sail")) return undefined;
    reading.allow("lamp");
    return {
      facts: {
        boat: reading.oneOf(boat.options),
        wind: reading.oneOf(wind.options),
        night: reading.flag("night"),
        lit: reading.flag("lit"),
      },
    };
  },
});
