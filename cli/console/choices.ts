import type { Call, Control, Form, Menu } from "../../commands/framework/view.js";
import { printable, type Screen, styled } from "../terminal-text.js";

const LONGEST_SIDE_MENU = 5;

/** What a reply offers, numbered in one run so that typing a number stands for a press. A menu without a value is folded. */
export interface Choice {
  label: string;
  control: Control;
  value?: string;
}

export function unfolded(control: Menu): Choice[] {
  return control.choices.map(({ label, value }) => ({ label, value, control }));
}

export function choicesOf(controls: readonly Control[]): Choice[] {
  return controls.flatMap((control): Choice[] => {
    if (control.kind !== "menu") return [{ label: control.label, control }];
    const listed = !control.aside || control.choices.length <= LONGEST_SIDE_MENU;
    return listed ? unfolded(control) : [{ label: `${control.label}…`, control }];
  });
}

export function choicesText(choices: readonly Choice[], screen: Screen): string {
  const menuOf = (choice: Choice | undefined): Menu | undefined =>
    choice?.control.kind === "menu" && choice.value !== undefined ? choice.control : undefined;
  let text = "";
  let column = 0;
  for (const [i, choice] of choices.entries()) {
    const menu = menuOf(choice);
    const opensRow = i === 0 || menu !== menuOf(choices[i - 1]);
    const lead = opensRow && menu ? `${menu.label.replace(/[^?]$/, "$&:")}${menu.many ? " (one or more)" : ""} ` : "";
    const width = lead.length + choice.label.length + 7;
    if (i > 0 && (opensRow || column + width > screen.width)) {
      text = `${text.trimEnd()}\n${opensRow ? "" : "  "}`;
      column = 0;
    }
    text += `${styled(screen, "dim", lead)}${styled(screen, "code", `[${i + 1}]`)} ${printable(choice.label)}  `;
    column += width;
  }
  return text && `${text.trimEnd()}\n`;
}

async function filledIn(form: Form, prompt: (question: string) => Promise<string>): Promise<Call> {
  const options = { ...form.call.options };
  for (const { option, label, hint, value } of form.fields) {
    const typed = (await prompt(printable(`${hint ?? label}${value ? ` [${value}]` : ""} `))).trim() || value;
    if (typed) options[option] = typed;
  }
  return { ...form.call, options };
}

/** What a line such as "2" or "1, 3" picks, if it is the number of something on offer: a call, or a menu to unfold. */
export async function picked(
  typed: string,
  choices: readonly Choice[],
  prompt: (question: string) => Promise<string>,
): Promise<Call | Menu | undefined> {
  if (!/^\d+([\s,]+\d+)*$/.test(typed)) return undefined;
  const chosen = typed.split(/[\s,]+/).map((number) => choices[Number(number) - 1]);
  const control = chosen[0]?.control;
  if (!control || chosen.some((choice) => choice?.control !== control)) return undefined;
  if (chosen.length > 1 && !(control.kind === "menu" && control.many)) return undefined;
  if (control.kind === "button") return control.call;
  if (control.kind === "form") return filledIn(control, prompt);
  const values = chosen.flatMap((choice) => choice?.value ?? []);
  if (!values.length) return control;
  return { ...control.call, options: { ...control.call.options, [control.option]: values.join(",") } };
}
