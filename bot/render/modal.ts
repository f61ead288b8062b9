import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { Failure } from "../../base/failure.js";
import type { Command } from "../../commands/framework/command.js";
import { optionsOf } from "../../commands/framework/options.js";
import type { Form, Menu } from "../../commands/framework/view.js";
import { chunked, labelled, MENU_CHOICES, menuOption } from "./controls.js";
import { wellFormed } from "./markdown.js";

const MODAL_COMPONENTS = 5;
const INPUT_LENGTH = 4_000;

/** What was entered, by the custom id of its input. */
export type Entries = Map<string, string[]>;

function textInput(
  { option, label, hint, value, long, optional }: Form["fields"][number],
  command: Command,
): APILabelComponent {
  const declared = optionsOf(command).find(({ name }) => name === option)?.maxLength ?? INPUT_LENGTH;
  const most = Math.min(Math.max(declared, value?.length ?? 1), INPUT_LENGTH);
  if (value && value.length > most) {
    throw new Failure("too-long", `"${label}" is too long for a form to hold. Use /${command.name} instead.`);
  }
  return {
    type: ComponentType.Label,
    label: labelled(label, 45),
    description: hint ? labelled(hint, 100) : undefined,
    component: {
      type: ComponentType.TextInput,
      custom_id: option,
      style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
      required: !optional,
      max_length: most,
      value: value ? wellFormed(value) : undefined,
    },
  };
}

function selects({ choices }: Menu): APILabelComponent[] {
  return chunked(choices, MENU_CHOICES).map((part, index) => ({
    type: ComponentType.Label,
    label: `${labelled(part[0]?.label ?? "", 20)} to ${labelled(part.at(-1)?.label ?? "", 20)}`,
    component: {
      type: ComponentType.StringSelect,
      custom_id: String(index),
      options: part.map((choice, at) => menuOption(choice, String(index * MENU_CHOICES + at))),
      required: false,
      min_values: 0,
      max_values: part.length,
    },
  }));
}

/** A menu with more choices than even a modal holds is typed instead. */
function fieldsOf(control: Form | Menu): Form["fields"] | undefined {
  if (control.kind === "form") return control.fields;
  if (control.choices.length <= MODAL_COMPONENTS * MENU_CHOICES) return undefined;
  return [{ option: control.option, label: control.label, hint: "Names, with commas between them", long: true }];
}

export function modalOf(
  control: Form | Menu,
  command: Command,
  customId: string,
): APIModalInteractionResponseCallbackData {
  const inputs = fieldsOf(control)?.map((field) => textInput(field, command));
  return {
    custom_id: customId,
    title: labelled(control.kind === "form" ? control.title : control.label, 45),
    components: inputs ?? (control.kind === "menu" ? selects(control) : []),
  };
}

/** The options that a submitted modal adds to its call. A field left empty is not given, unless it was emptied. */
export function enteredOptions(control: Form | Menu, entries: Entries): Record<string, string> {
  const fields = fieldsOf(control);
  if (!fields && control.kind === "menu") {
    const chosen = [...entries.values()].flat().flatMap((index) => control.choices[Number(index)]?.value ?? []);
    return chosen.length ? { [control.option]: chosen.join(",") } : {};
  }
  return Object.fromEntries(
    (fields ?? []).flatMap(({ option, value }) => {
      const text = entries.get(option)?.[0]?.trim() ?? "";
      return text || value ? [[option, text]] : [];
    }),
  );
}
