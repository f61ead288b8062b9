import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const manifestSchema = z.strictObject({
  name: z.string(),
  default: z.boolean().default(false),
  otherNames: z.array(z.string()).default([]),
  /** What players write before a number, as in "LRR 90". */
  citedAs: z.array(z.string()).default([]),
  documents: z.array(z.strictObject({ file: z.string(), title: z.string(), authority: z.enum(["digest", "summary"]) })),
  edition: z.string(),
  /** Console lines that work in this game on a fresh install, for help to show. */
  examples: z.array(z.string()).default([]),
  /** Where `tablejudge sync` gets the full text. */
  source: z.string().optional(),
});

export type Manifest = z.output<typeof manifestSchema> & { id: string; folder: string };

/** A bundled game is a folder with a `game.json`, which is JSON so that a look-up need not load a YAML parser. */
export function readManifests(gamesFolder: string): Manifest[] {
  return readdirSync(gamesFolder)
    .filter((id) => existsSync(join(gamesFolder, id, "game.json")))
    .map((id) => {
      const folder = join(gamesFolder, id);
      return { ...manifestSchema.parse(JSON.parse(readFileSync(join(folder, "game.json"), "utf8"))), id, folder };
    })
    .sort((a, b) => Number(b.default) - Number(a.default));
}
