import { z } from "zod";

/** Text rather than an integer, so that "#12" can be typed, and completion can search by words. */
export function numberOption(noun: string): z.ZodType<number, string> {
  return z
    .string()
    .trim()
    .max(200)
    .regex(/^#?\d{1,10}(?:$|\s)/, `Give the ${noun}'s number, such as 12`)
    .transform((text) => Number.parseInt(text.replace("#", ""), 10))
    .describe(`The ${noun}'s number`);
}
