import { fold } from "../../base/fold.js";
import type { App } from "../../commands/app.js";
import { allCommands } from "../../commands/catalogue.js";
import { suggestions } from "../../commands/dispatch.js";
import { optionsOf } from "../../commands/framework/options.js";
import { LOCAL_CALLER } from "../local-caller.js";
import { readLine } from "./line.js";

/** As readline wants it: the candidates, and the end of the line that they replace. */
type Completion = [string[], string];

async function completeOptions(app: App, typed: string): Promise<Completion> {
  const { command, bare, named } = await readLine(typed);
  const options = optionsOf(command).filter(({ internal }) => !internal);
  const given = Object.fromEntries(named);
  const [focused = "", value] = named.at(-1) ?? [(options.find(({ required }) => required) ?? options[0])?.name, bare];
  const offered = await suggestions(
    command.name,
    focused,
    { ...given, [focused]: value },
    { app, caller: LOCAL_CALLER },
  );
  const choices = [
    ...offered.map((suggestion) => suggestion.value),
    ...(options.find(({ name }) => name === focused)?.choices ?? []),
  ];
  const continuing = choices.filter((choice) => fold(choice).startsWith(fold(value)) && choice.length > value.length);
  // Readline can only add to what was typed, so the typed part keeps its own case.
  if (continuing.length) return [continuing.map((choice) => value + choice.slice(value.length)), value];
  const word = /\S*$/.exec(typed)?.[0] ?? "";
  const unused = options.filter(({ name }) => !(name in given) && name.startsWith(word)).map(({ name }) => `${name}:`);
  return unused.length ? [unused, word] : [offered.map((suggestion) => suggestion.value).slice(0, 1), value];
}

/** Tab completes commands, option names, and whatever Discord would autocomplete. */
export async function complete(app: App, typed: string): Promise<Completion> {
  if (typed && !typed.startsWith("/")) return [[], typed];
  const names = (await allCommands()).flatMap(({ name, unlisted }) => (unlisted ? [] : `/${name} `));
  if (!names.some((name) => typed.startsWith(name))) return [names.filter((name) => name.startsWith(typed)), typed];
  return completeOptions(app, typed);
}
