import type { Prospect, Survey } from "../../adjudicator/core/technology-judge.js";
import type { Answer } from "../framework/command.js";

export const STANDING_LABELS: Record<Prospect["standing"], string> = {
  owned: "Owned",
  free: "Researchable now",
  spending: "Exhaust or pay first",
  open: "Rules leave it open",
  short: "Out of reach",
};

export function surveyJson(game: string, { faction, prospects, bar, read, assumed }: Survey): Answer["result"] {
  const stopped = bar ? { text: bar.text, cites: bar.cites } : null;
  return {
    game,
    faction: faction ?? null,
    technologies: prospects.map(({ brief: _, ...prospect }) => prospect),
    bar: stopped,
    read,
    assumed,
  };
}
