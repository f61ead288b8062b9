import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { packagePath } from "../../base/package-path.js";
import type { Json } from "./rules.js";

/** Discord's own description of its API, from github.com/discord/discord-api-spec. The project does not ship it. */
const SPEC = process.env.DISCORD_OPENAPI ?? packagePath("..", "shared", "discord", "openapi.json");

let ajv: Ajv2020 | undefined;

/** How a body departs from one of the description's schemas. Nothing, where the description is absent. */
export function schemaProblems(schema: string, body: Json): string[] {
  if (!ajv) {
    if (!existsSync(SPEC)) return [];
    ajv = new Ajv2020({
      strict: false,
      validateFormats: false,
      validateSchema: false,
      inlineRefs: false,
      code: { optimize: false },
    });
    ajv.addSchema({ components: { schemas: JSON.parse(readFileSync(SPEC, "utf8")).components.schemas } }, "discord");
  }
  const validate = ajv.getSchema(`discord#/components/schemas/${schema}`);
  if (!validate) throw new Error(`Discord's description has no schema ${schema}`);
  // The documentation asks for a string here, and overrules the description.
  const permissions = body.default_member_permissions;
  const valid = validate(permissions ? { ...body, default_member_permissions: Number(permissions) } : body);
  return valid ? [] : (validate.errors ?? []).map((error) => `${schema}${error.instancePath} ${error.message}`);
}
