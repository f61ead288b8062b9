import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { technologyNamed } from "../facts/catalogue.js";
import type { PrerequisiteFacts } from "../families/prerequisites.js";
import { readPolarity } from "./circumstances.js";
import { Scan } from "./scan.js";

export function readPrerequisites(reading: Reading): Understanding<PrerequisiteFacts> | undefined {
  const scan = new Scan(reading);
  const [first, second, ...more] = reading.find("technology");
  if (!first || more.length || first.negated || second?.negated || first.clause.role !== "asked") return undefined;
  const [need] = reading.find("must", { role: "asked" });
  const [colour] = reading.find("colour");
  reading.use(first, second);
  reading.allow("tech");
  if (second) {
    const subjectNeeds = need?.start === first.end;
    const target = subjectNeeds ? first : second;
    const card = technologyNamed(scan.name(subjectNeeds ? second : first, "technology"));
    if (!need || card.covers.length || card.freesSpecialties || card.gains || reading.has("exhaust")) return undefined;
    readPolarity(scan, need);
    reading.allow(["research", "get", "ordinal", "prerequisite", "then", "order"]);
    return { facts: { technology: scan.name(target, "technology"), wanted: "whether a particular card comes first" } };
  }
  const technology = scan.name(first, "technology");
  const open = reading.tagged.form === "open";
  if (open && (need || reading.has("prerequisite"))) {
    reading.allow(["must", "prerequisite", "research", "get", "colourWord", "colour"]);
    return { facts: { technology, wanted: "its prerequisites" } };
  }
  if (open && scan.take("colourWord")) return { facts: { technology, wanted: "its color" } };
  if (
    open ||
    reading.tagged.questionWord !== "is" ||
    !colour ||
    colour.start < first.end ||
    is(scan.at(colour.end), "skip")
  )
    return undefined;
  readPolarity(scan, colour);
  return { facts: { technology, wanted: "its color" }, claim: scan.name(colour, "colour") };
}
