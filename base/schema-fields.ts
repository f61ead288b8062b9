import { z } from "zod";

const property = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().default(""),
  enum: z.array(z.string()).optional(),
  items: z.looseObject({ enum: z.array(z.string()).optional() }).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  maxLength: z.number().optional(),
  default: z.unknown().optional(),
});

export type SchemaField = z.output<typeof property> & { name: string; required: boolean };

/** The fields of an object schema as a caller sees them, with whatever `.meta()` added. Options and forms come from this. */
export function fieldsOfSchema(schema: z.ZodObject): SchemaField[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return Object.entries(properties).map(([name, described]) => {
    const field = property.parse(described);
    // zod gives every integer the bounds of a safe one, which say nothing.
    if (field.minimum === Number.MIN_SAFE_INTEGER) field.minimum = undefined;
    if (field.maximum === Number.MAX_SAFE_INTEGER) field.maximum = undefined;
    return { ...field, name, required: required.includes(name) };
  });
}
