import type { Call, Control, Form, Menu } from "../../commands/framework/view.js";
import { printable, type Screen, styled } from "../terminal-text.js";

/** What a reply offers, numbered in one run so that typing a number stands for a press. */
export type Choice = { label: string } & ({ control: Exclude<Control, Menu> } | { control: Menu; value: string });

export function choicesOf(controls: readonly Control[]): Choice[] {
  return controls.flatMap((control): Choice[] =>
    control.kind === "menu"
      ? control.choices.map(({ label, value }) => ({ label, value, control }))
      : [{ label: control.label, control }],
  );
}

export function choicesText(choices: readonly Choice[], screen: Screen): string {
  let text = "";
  let column = 0;
  for (const [i, { label, control }] of choices.entries()) {
    const previous = choices[i - 1]?.control;
    const opensRow = !previous || (previous !== control && (control.kind === "menu" || previous.kind === "menu"));
    const lead =
      opensRow && control.kind === "menu"
        ? `${control.label.replace(/[^?]$/, "$&:")}${control.many ? " (one or more)" : ""} `
        : "";
    const width = lead.length + label.length + 7;
    if (i > 0 && (opensRow || column + width > screen.width)) {
      text = `${text.trimEnd()}\n${opensRow ? "" : "  "}`;
      column = 0;
    }
    text += `${styled(screen, "dim", lead)}${styled(screen, "code", `[${i + 1}]`)} ${printable(label)}  `;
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

/** The call that a line such as "2" or "1, 3" stands for, if it is the number of something on offer. */
export async function chosenCall(
  typed: string,
  choices: readonly Choice[],
  prompt: (question: string) => Promise<string>,
): Promise<Call | undefined> {
  if (!/^\d+([\s,]+\d+)*$/.test(typed)) return undefined;
  const picked = typed.split(/[\s,]+/).map((number) => choices[Number(number) - 1]);
  const control = picked[0]?.control;
  const several = control?.kind === "menu" && control.many;
  if (!control || picked.some((choice) => choice?.control !== control) || (picked.length > 1 && !several))
    return undefined;
  if (control.kind === "button") return control.call;
  if (control.kind === "form") return filledIn(control, prompt);
  const values = picked.flatMap((choice) => (choice && "value" in choice ? choice.value : []));
  return { ...control.call, options: { ...control.call.options, [control.option]: values.join(",") } };
}
