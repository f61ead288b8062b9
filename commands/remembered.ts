import { LRUCache } from "lru-cache";
import { glanceHere } from "./desk/place.js";
import type { Answer, Command, Context } from "./framework/command.js";
import { bookInPlay, holdBook } from "./game-in-play.js";

const MOST_PARAGRAPHS_A_COMMAND = 8_000;
const LONGEST_KEY = 600;

/** A ruling's result and controls weigh about as much as this many paragraphs. */
const OVERHEAD = 5;

/** Apart for each command, so that look-ups, which are many and cheap, do not push out rulings. */
const memories = new Map<Command, LRUCache<string, Answer>>();

function memoryOf(command: Command): LRUCache<string, Answer> {
  const memory =
    memories.get(command) ??
    new LRUCache({ maxSize: MOST_PARAGRAPHS_A_COMMAND, sizeCalculation: ({ view }) => OVERHEAD + view.body.length });
  memories.set(command, memory);
  return memory;
}

/** Most searches are made once, and would only push out what is asked often. So where room is short, they must recur. */
const askedOnce = new LRUCache<string, true>({ max: 5_000 });

/**
 * The same rules are asked for again and again, and every page turn or share repeats its look-up. A book never changes,
 * so an answer from it holds for ever, unless the server has a table, records or expansions that may bear on it.
 */
export async function rememberedAnswer(
  command: Command,
  input: Record<string, unknown>,
  context: Context,
): Promise<Answer> {
  const glance = glanceHere(context);
  if (glance?.tableGame || glance?.annotated || glance?.choseExpansions) return command.run(input, context);
  const book = await bookInPlay(context, input.game);
  holdBook(context, book);
  const key = JSON.stringify([book.serial, command.name, input]);
  const memory = memoryOf(command);
  const known = memory.get(key);
  if (known) return known;
  const answer = await command.run(input, context);
  // An empty search names the server's other games.
  if (answer.empty || key.length > LONGEST_KEY) return answer;
  if (memory.calculatedSize < memory.maxSize / 2 || askedOnce.has(key)) memory.set(key, answer);
  else askedOnce.set(key, true);
  return answer;
}
