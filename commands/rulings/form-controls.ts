import type { Facts, Family } from "../../adjudicator/core/family.js";
import { type Field, formOf, showValue } from "../../adjudicator/core/form.js";
import type { Prompt } from "../../adjudicator/core/ruling.js";
import { capitalised, shortened } from "../../base/phrasing.js";
import { button, type Call, type Control, call, type Menu, MOST_CHOICES, type OptionValue } from "../framework/view.js";
import { writeFacts } from "./written-facts.js";

const MOST_BUTTONS = 3;
const LONGEST_BUTTON = 30;

/** A form part-way through. All of it travels in each control, so it outlasts a restart. */
export interface FormState {
  game: string;
  family: Family;
  facts: Facts;
  /** Whether a fact with a usual value is assumed rather than asked for. */
  assume: boolean;
}

export function formCall({ game, family, facts, assume }: FormState, more: Record<string, OptionValue> = {}): Call {
  return call("check", { game, family: family.id, facts: writeFacts(facts) || undefined, assume, ...more });
}

export function promptControls(state: FormState, { field, question, choices, many }: Prompt): Control[] {
  const fact = field.name;
  if (!choices?.length || choices.length > MOST_CHOICES) {
    const known = state.facts[fact];
    const input = { option: "value", label: field.label, hint: question, long: field.kind === "text" };
    const fields = [{ ...input, value: known === undefined ? undefined : showValue(known) }];
    return [
      { kind: "form", label: `Enter: ${field.label}`, title: field.label, fields, call: formCall(state, { fact }) },
    ];
  }
  if (!many && choices.length <= MOST_BUTTONS && choices.every((choice) => choice.length <= LONGEST_BUTTON)) {
    return choices.map((value) =>
      button(capitalised(value), formCall(state, { fact, value }), { emphasis: "primary" }),
    );
  }
  const offered = choices.map((value) => ({ label: capitalised(value), value }));
  return [{ kind: "menu", label: question, option: "value", choices: offered, many, call: formCall(state, { fact }) }];
}

/** What the last choice of a full menu has in place of a fact's name. */
export const EVERY_FACT = "*";

function factChoices({ facts }: FormState, fields: readonly Field[]): Menu["choices"] {
  return fields.map(({ name, label }) => ({
    label,
    value: name,
    description: facts[name] === undefined ? "Not given" : shortened(showValue(facts[name]), 100),
  }));
}

/** Lets a fact be put right, the ones that were given first. Until `finished`, those that will be asked for are left out. */
export function correctionMenu(state: FormState, finished: boolean): Control[] {
  const all = [...formOf(state.family).values()];
  const given = all.filter(({ name }) => state.facts[name] !== undefined);
  const asked = ({ absent }: Field): boolean => absent.is === "unknown" || (absent.is === "assumed" && !state.assume);
  const others = all.filter((field) => !given.includes(field) && (finished || !asked(field)));
  const offered = factChoices(state, [...given, ...others]);
  const choices =
    offered.length > MOST_CHOICES
      ? [...offered.slice(0, MOST_CHOICES - 1), { label: "More facts…", value: EVERY_FACT }]
      : offered;
  return choices.length
    ? [{ kind: "menu", label: "Correct or add a fact", option: "fact", choices, aside: true, call: formCall(state) }]
    : [];
}

/** Every fact of a family. Discord needs two rows for so many, which is more than a ruling should take. */
export function fullMenu(state: FormState): Menu {
  const choices = factChoices(state, [...formOf(state.family).values()]);
  return { kind: "menu", label: "Choose a fact", option: "fact", choices, call: formCall(state) };
}
