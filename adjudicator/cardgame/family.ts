import { existsSync } from "node:fs";
import { z } from "zod";
import { readDataFile } from "../../base/game-data.js";
import { defineFamily, type Family, type Understanding } from "../core/family.js";
import type { Step } from "../core/step.js";
import { followCue } from "../reader/cues.js";
import { ASKED, type Reading, STATED } from "../reader/reading.js";
import { checkOnePlayer } from "../reader/story.js";
import { choice } from "./facts.js";
import { dataPath, fixedRuling, stepOf } from "./game-data.js";
import { asksWhoElse } from "./reading/players.js";
import { cueFor, pointCueSchema } from "./reading/points.js";
import { setScene } from "./reading/scene.js";

const pointsSchema = z.record(z.string(), fixedRuling.extend({ cues: z.array(pointCueSchema).default([]) }));

/** What can change a card's standing. A family that does not read one of these cannot rule. */
const EVENTS = ["destroy", "survive", "lose", "leave", "escape", "flip", "detach", "transfer", "end", "ready"];

function pointsOf(id: string): Map<string, z.output<typeof pointsSchema>[string]> {
  const path = dataPath("points", `${id}.yaml`);
  return new Map(existsSync(path) ? Object.entries(readDataFile(path, pointsSchema)) : []);
}

type Read<Shape extends z.ZodRawShape, Question> = Understanding<z.input<z.ZodObject<Shape>> & { question: Question }>;

interface Definition<Shape extends z.ZodRawShape, Question extends string, Result> {
  id: string;
  title: string;
  /** The questions that turn on its facts. The first is the one meant where none is given. */
  questions: readonly [Question, ...Question[]];
  restsOn: string[];
  facts: Shape;
  /** A number that it did not read, even in passing, means no ruling. */
  numeric?: boolean;
  /** It deals with cards in a hand, deck or pile. For the others, a card said to be there means no ruling. */
  offMap?: boolean;
  /** Its questions set one player against another. For the others, a change of player means no ruling. */
  twoSided?: boolean;
  rule(facts: z.output<z.ZodObject<Shape>> & { question: Question }): Step[];
  /** What a question leaves unclear for the whole family, points included, to follow "It is not clear". */
  unclear?(reading: Reading): string | false;
  read(reading: Reading): Result | undefined;
}

/** A family whose `question` is either one of its own, or one of the fixed points in `points/ID.yaml`. */
export function cardFamily<
  Shape extends z.ZodRawShape,
  const Question extends string,
  const Result extends Read<Shape, Question>,
>(definition: Definition<Shape, Question, Result>): Family {
  const { id, title, questions, restsOn, numeric, offMap, twoSided } = definition;
  const points = pointsOf(id);
  const readOwn = (reading: Reading): Understanding | undefined => {
    const understanding = definition.read(reading);
    const stowed = reading
      .find(["hand", "deck", "Depleted Pile"], STATED)
      .some((pile) => reading.wordBefore(pile) === "in");
    if (reading.has("broke", ASKED)) reading.doubt("It is not clear whether the cost can be paid.");
    if (asksWhoElse(reading)) reading.doubt("It is not clear who would pay whom.");
    if (stowed && !offMap) reading.doubt("It is not clear whether the card is on the Map.");
    if (!twoSided) checkOnePlayer(reading);
    if (!numeric) reading.allow("number", STATED);
    return understanding && { ...understanding, facts: { question: questions[0], ...understanding.facts } };
  };
  const cued = [...points].flatMap(([question, { is, cues }]) => cues.map((cue) => ({ question, is, cue })));
  const pointReaders = (question: Reading): ((reading: Reading) => Understanding)[] =>
    cued.flatMap((point) => {
      const cue = cueFor(question, point.cue);
      if (!cue) return [];
      return (reading) => {
        followCue(reading, { ...cue, silent: point.is === "open" }, []);
        reading.allow("number", STATED);
        return { facts: { question: point.question } };
      };
    });
  return defineFamily({
    id,
    title,
    restsOn,
    facts: z.object({
      question: choice("What do you want to know?", [...questions, ...points.keys()]).default(questions[0]),
      ...definition.facts,
    }) as z.ZodObject,
    rule(facts) {
      const point = points.get(String(facts.question));
      return point ? [stepOf(point)] : definition.rule(facts as Parameters<typeof definition.rule>[0]);
    },
    read(reading) {
      setScene(reading);
      const trouble = definition.unclear?.(reading);
      if (trouble) reading.doubt(`It is not clear ${trouble}.`);
      const understanding = reading.bestOf([readOwn, ...pointReaders(reading)]);
      reading.insistOnStatements(EVENTS);
      return understanding;
    },
  });
}
