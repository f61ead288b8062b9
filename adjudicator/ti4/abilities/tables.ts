import { z } from "zod";
import { readDataFile } from "../../../base/game-data.js";
import { packagePath } from "../../../base/package-path.js";

const words = z.array(z.string());

export const { unitAbilities, verbs } = readDataFile(
  packagePath("data", "ti4", "abilities.yaml"),
  z.strictObject({ unitAbilities: words, verbs: z.strictObject({ giving: words, getting: words, other: words }) }),
);
