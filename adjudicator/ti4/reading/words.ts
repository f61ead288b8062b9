import { z } from "zod";
import { readDataFile } from "../../../base/game-data.js";
import { packagePath } from "../../../base/package-path.js";

const classes = z.enum([
  "sentenceEnd",
  "article",
  "possessive",
  "thirdPerson",
  "determiner",
  "copula",
  "auxiliary",
  "permitting",
  "approving",
  "whole",
  "aboutPlayer",
  "otherParty",
  "givingTo",
  "playingAs",
  "turningInto",
  "doneByPlayer",
  "afterLabel",
  "wanting",
  "goalField",
  "beforeTarget",
  "beforeGain",
  "betweenResearches",
  "ordering",
  "purpose",
  "using",
  "beforeObject",
  "reporting",
  "verbless",
  "looseVerb",
  "listing",
  "having",
  "havingByAnother",
  "beforeHolding",
  "afterCopula",
  "plain",
  "unreal",
  "bearing",
  "beforeSymbol",
  "pair",
  "adding",
  "afterOnly",
  "spellingOut",
  "summingUp",
  "attaching",
  "holdingCard",
  "remaining",
  "beforeState",
  "pointingBack",
  "plural",
  "earlier",
  "spare",
  "keepingBoth",
  "sameOccasion",
]);

const words = z.string().transform((list): ReadonlySet<string> => new Set(list.split(" ")));

/** The small words of a question, by their job. The data file explains each class. */
export const WORDS = readDataFile(
  packagePath("data", "ti4", "wording", "research-words.yaml"),
  z.record(classes, words),
);

export const isDigit = (word: string): boolean => /^\d$/.test(word);
