import { Failure } from "../../base/failure.js";
import { nameKey } from "../../base/fold.js";
import { capitalised, listed } from "../../base/phrasing.js";
import { fieldsOfSchema, type SchemaField } from "../../base/schema-fields.js";
import type { Facts, Family } from "./family.js";

/** As many as one menu offers. */
const MOST_NUMBERS_TRIED = 25;

export interface Field {
  name: string;
  label: string;
  question: string;
  kind: "flag" | "choice" | "number" | "text" | "list";
  /** Every value that it can have (for a list, that an item can have), where they are few enough to try and to offer. */
  values?: (string | number | boolean)[];
  /** The order of its items means nothing, so one that repeats is shown once, with its count. */
  tallied?: boolean;
  /** What it is when it is not given. */
  absent: { is: "unknown" } | { is: "assumed"; value: unknown } | { is: "optional" };
}

function shapeOf({ type, enum: choices, items, minimum, maximum }: SchemaField): Pick<Field, "kind" | "values"> {
  if (type === "boolean") return { kind: "flag", values: [true, false] };
  if (type === "array") return { kind: "list", values: items?.enum };
  if (choices) return { kind: "choice", values: choices };
  if (type !== "integer" && type !== "number") return { kind: "text" };
  const few = minimum !== undefined && maximum !== undefined && maximum - minimum < MOST_NUMBERS_TRIED;
  return {
    kind: "number",
    values: few ? Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i) : undefined,
  };
}

function toField(field: SchemaField): Field {
  const spaced = field.name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const label = typeof field.label === "string" ? field.label : capitalised(spaced);
  const notAssumed = field.required ? ({ is: "unknown" } as const) : ({ is: "optional" } as const);
  return {
    name: field.name,
    label,
    question: field.description || `${label}?`,
    ...shapeOf(field),
    tallied: field.tallied === true,
    absent: field.default === undefined ? notAssumed : { is: "assumed", value: field.default },
  };
}

const forms = new WeakMap<Family, Map<string, Field>>();

/** A family's facts as the fields of a form, by name. */
export function formOf(family: Family): Map<string, Field> {
  let form = forms.get(family);
  if (!form) {
    form = new Map(fieldsOfSchema(family.facts).map((field) => [field.name, toField(field)]));
    forms.set(family, form);
  }
  return form;
}

export function showValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") || "none" : String(value);
}

/** Each item once: "Blue specialty ×2". */
function tallied(items: readonly unknown[]): string[] {
  return [...new Set(items)].map((item) => {
    const count = items.filter((other) => other === item).length;
    return count > 1 ? `${item} ×${count}` : String(item);
  });
}

export function showFact(field: Field, value: unknown): string {
  return `${field.label}: ${showValue(field.tallied && Array.isArray(value) ? tallied(value) : value)}`;
}

function spelledAsInSchema(field: Field, typed: string): unknown {
  return field.values?.find((value) => typeof value === "string" && nameKey(value) === nameKey(typed)) ?? typed;
}

function fromText(field: Field, typed: string): unknown {
  const text = typed.trim();
  if (field.kind === "flag") return /^(yes|y|true)$/i.test(text) || (/^(no|n|false)$/i.test(text) ? false : text);
  if (field.kind === "number") return text === "" ? text : Number(text.replace("−", "-"));
  if (field.kind !== "list") return spelledAsInSchema(field, text);
  const items = /^none$/i.test(text) ? [] : text.split(/[,\n]/).filter((item) => item.trim());
  return items.map((item) => spelledAsInSchema(field, item.trim()));
}

/** Checks facts from outside against the family's schema. Values may come as people type them. */
export function parseFacts(family: Family, given: Facts): Facts {
  const fields = [...formOf(family).values()];
  const facts: Facts = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const field =
      formOf(family).get(name) ?? fields.find((f) => [f.name, f.label].some((own) => nameKey(own) === nameKey(name)));
    if (!field) {
      const names = listed(fields.map((known) => known.name));
      throw new Failure("usage", `"${name}" is not a fact of ${family.id}. Its facts are ${names}.`);
    }
    const parsed = family.facts.shape[field.name].safeParse(typeof value === "string" ? fromText(field, value) : value);
    if (!parsed.success) {
      const way = field.values ? `Give ${listed(field.values.map(showValue), "or")}` : parsed.error.issues[0]?.message;
      throw new Failure("usage", `${field.label} cannot be "${showValue(value)}". ${way}.`);
    }
    facts[field.name] = parsed.data;
  }
  return facts;
}
