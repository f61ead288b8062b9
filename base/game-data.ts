import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { Failure, messageOf } from "./failure.js";

/** Reads a YAML or JSON data file and checks it against its schema. */
export function readDataFile<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  let raw: unknown;
  try {
    const text = readFileSync(path, "utf8");
    raw = path.endsWith(".json") ? JSON.parse(text) : parse(text);
  } catch (error) {
    throw new Failure("bad-data", `${path} cannot be read: ${messageOf(error)}`, { cause: error });
  }
  const checked = schema.safeParse(raw);
  if (!checked.success) throw new Failure("bad-data", `${path} needs mending:\n${z.prettifyError(checked.error)}`);
  return checked.data;
}
