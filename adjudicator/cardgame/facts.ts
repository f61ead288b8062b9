import { z } from "zod";

/** Few enough to offer in one menu. */
const LARGEST_AMOUNT = 24;

export function yesNo(question: string): z.ZodBoolean {
  return z.boolean().describe(question);
}

export function choice<const Values extends readonly string[]>(
  question: string,
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values).describe(question);
}

export function amount(question: string): z.ZodInt {
  return z.int().min(0).max(LARGEST_AMOUNT).describe(question);
}
