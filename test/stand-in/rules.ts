// What Discord refuses in a body, from its documentation. Each function gives the problems that it finds.

// biome-ignore lint/suspicious/noExplicitAny: bodies are checked here, so nothing can be assumed of them
export type Json = any;

class Problems {
  readonly found: string[] = [];

  unless(holds: unknown, problem: string): void {
    if (!holds) this.found.push(problem);
  }

  length(what: string, value: Json, least: number, most: number): void {
    const length = (typeof value === "string" && least > 0 && !value.trim() ? "" : value)?.length ?? 0;
    this.unless(length >= least && length <= most, `${what} has length ${length}, outside ${least}-${most}`);
    if (typeof value === "string") this.unless(!/\p{Surrogate}/u.test(value), `${what} is not valid Unicode`);
  }

  distinct(what: string, values: unknown[]): void {
    this.unless(new Set(values).size === values.length, `${what} repeat`);
  }
}

function checkSelect(check: Problems, select: Json): void {
  check.length("a menu's options", select.options, 1, 25);
  check.length("a placeholder", select.placeholder, 0, 150);
  check.unless((select.max_values ?? 1) <= select.options.length, "max_values is over the number of options");
  check.distinct(
    "a menu's values",
    select.options.map((option: Json) => option.value),
  );
  for (const option of select.options) {
    check.length("an option's label", option.label, 1, 100);
    check.length("an option's value", option.value, 1, 100);
    check.length("an option's description", option.description, 0, 100);
  }
}

function checkRows(check: Problems, rows: Json[]): void {
  check.length("the rows", rows, 0, 5);
  const components = rows.flatMap((row) => row.components);
  check.distinct(
    "custom ids",
    components.map((component) => component.custom_id),
  );
  for (const row of rows) {
    check.length("a row", row.components, 1, row.components.every(({ type }: Json) => type === 2) ? 5 : 1);
  }
  for (const component of components) {
    check.length("a custom id", component.custom_id, 1, 100);
    if (component.type === 2) check.length("a button's label", component.label, 1, 80);
    else checkSelect(check, component);
  }
}

export function messageProblems(body: Json, fileNames: string[]): string[] {
  const check = new Problems();
  const embeds: Json[] = body.embeds ?? [];
  check.unless(body.content?.trim() || embeds.length || fileNames.length, "the message is empty");
  check.length("content", body.content, 0, 2000);
  check.length("embeds", embeds, 0, 10);
  check.length("files", fileNames, 0, 10);
  for (const { title, description, footer, image } of embeds) {
    check.unless(title?.trim() || description?.trim() || image, "an embed is empty");
    check.length("a title", title, 0, 256);
    check.length("a description", description, 0, 4096);
    if (footer) check.length("a footer", footer.text, 1, 2048);
    const shown = image?.url.replace("attachment://", "");
    if (image)
      check.unless(fileNames.includes(shown) && /^[\w.-]+\.(png|jpe?g|webp|gif)$/i.test(shown), `no picture ${shown}`);
  }
  const total = embeds.flatMap((embed) => [embed.title, embed.description, embed.footer?.text]).join("");
  check.length("all embeds", total, 0, 6000);
  const mentions = body.allowed_mentions;
  for (const kind of ["roles", "users"]) {
    check.unless(!(mentions?.parse?.includes(kind) && mentions[kind]?.length), `${kind} are both parsed and listed`);
  }
  checkRows(check, body.components ?? []);
  return check.found;
}

export function modalProblems(modal: Json): string[] {
  const check = new Problems();
  check.length("a modal's custom id", modal.custom_id, 1, 100);
  check.length("a modal's title", modal.title, 1, 45);
  check.length("a modal's components", modal.components, 1, 5);
  check.distinct(
    "custom ids",
    modal.components.map((label: Json) => label.component?.custom_id),
  );
  for (const { label, description, component } of modal.components) {
    check.length("a label", label, 1, 45);
    check.length("a label's description", description, 0, 100);
    check.length("a custom id", component.custom_id, 1, 100);
    if (component.type === 3) checkSelect(check, component);
    else check.length("an input's value", component.value, 0, Math.min(component.max_length ?? 4000, 4000));
  }
  return check.found;
}

export function choiceProblems(choices: Json[]): string[] {
  const check = new Problems();
  check.length("choices", choices, 0, 25);
  for (const { name, value } of choices) {
    check.length("a choice's name", name, 1, 100);
    check.length("a choice's value", String(value), 1, 100);
  }
  return check.found;
}

/** Gives the characters that count towards the command's total. */
function checkNamed(check: Problems, { name, description, options = [], choices, autocomplete }: Json): number {
  check.unless(/^[-_'\p{Ll}\p{N}]{1,32}$/u.test(name), `"${name}" is not a valid name`);
  check.length(`the description of ${name}`, description, 1, 100);
  check.length(`the options of ${name}`, options, 0, 25);
  check.distinct(
    `the option names of ${name}`,
    options.map((option: Json) => option.name),
  );
  const misplaced = options.some((option: Json, at: number) => option.required && at > 0 && !options[at - 1].required);
  check.unless(!misplaced, `a required option of ${name} follows an optional one`);
  check.unless(!(choices?.length && autocomplete), `${name} has both choices and autocomplete`);
  check.found.push(...choiceProblems(choices ?? []));
  const own = [name, description, ...(choices ?? []).flatMap((choice: Json) => [choice.name, choice.value])].join("");
  return options.reduce((sum: number, option: Json) => sum + checkNamed(check, option), own.length);
}

export function commandProblems(commands: Json[]): string[] {
  const check = new Problems();
  check.distinct(
    "command names",
    commands.map(({ type = 1, name }) => `${type} ${name}`),
  );
  const slash = commands.filter(({ type = 1 }) => type === 1);
  check.length("slash commands", slash, 0, 100);
  for (const command of slash)
    check.unless(checkNamed(check, command) <= 8000, `${command.name} is over 8000 characters`);
  for (const { name, description, options } of commands.filter((command) => !slash.includes(command))) {
    check.length("a menu command's name", name, 1, 32);
    check.unless(!description && !options, `the menu command ${name} has a description or options`);
  }
  return check.found;
}
