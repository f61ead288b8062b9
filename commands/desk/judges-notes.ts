import { counted } from "../../base/phrasing.js";
import type { Server } from "../../community/community.js";
import { rulingsOnTopic, similarRulings } from "../../community/precedent/search.js";
import type { Precedent } from "../../community/rulings.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";
import type { Context } from "../framework/command.js";
import { button, type Control, call } from "../framework/view.js";
import type { Annotations, Occasion } from "./annotations.js";
import { citationsOf, rulingsCiting, sectionNow } from "./citations.js";
import { houseRuleJson, houseRuleSummary } from "./houserule/summary.js";
import { withNamesakes } from "./namesakes.js";
import { serverOf } from "./place.js";
import { archiveOf } from "./ruling/other-wordings.js";
import { precedentJson, rulingMenu, rulingSummary } from "./ruling/summary.js";

const MOST_RULINGS = 3;
const MOST_HOUSE_RULES_FOUND = 3;

interface Found {
  rulings: Precedent[];
  more?: Control;
}

function rulingsUnder(server: Server, book: Book, sections: readonly Section[]): Found {
  const numbers = rulingsCiting(server, book, sections);
  const rulings = numbers.slice(0, MOST_RULINGS).map((number) => server.rulings.require(number));
  if (numbers.length === rulings.length) return { rulings };
  const list = call("ruling list", {
    rule: sections.map((section) => book.refOf(section)).join(", "),
    game: book.game.id,
  });
  return { rulings, more: button(`All ${counted(numbers.length, "ruling")}`, list, { opens: "new" }) };
}

function rulingsFor(context: Context, book: Book, sections: readonly Section[], occasion: Occasion): Found {
  if (occasion.for === "rules") return rulingsUnder(serverOf(context), book, sections);
  const asked = [archiveOf(context), book.game.id, occasion.text, MOST_RULINGS] as const;
  return {
    rulings:
      occasion.for === "search" ? rulingsOnTopic(...asked, { inAnswers: !sections.length }) : similarRulings(...asked),
  };
}

/** A section and those that head it. Some books set a subheading on one rule, for the untitled ones after it too. */
function withHeads(book: Book, section: Section): Section[] {
  return [section, ...book.ancestors(section)].flatMap((one) => {
    if (one.title || !one.numbered) return one;
    const siblings = book.siblings(one);
    const head = siblings.slice(0, siblings.indexOf(one)).findLast(({ title }) => title);
    return head?.numbered ? [one, head] : one;
  });
}

export function judgesNotes(
  context: Context,
  book: Book,
  sections: readonly Section[],
  occasion: Occasion,
): Annotations {
  const server = serverOf(context);
  // A house rule bears on its own rule, on all beneath it, and on any that it is a part of.
  const reachOf = (section: Section, beneath = false): Section[] =>
    withNamesakes(book, [...withHeads(book, section), ...(beneath ? book.descendants(section) : [])]);
  const houseRules = server.houseRules.amending(
    citationsOf(
      server,
      book,
      sections.flatMap((section) => reachOf(section, true)),
    ),
  );
  const about =
    occasion.for === "search" ? server.houseRules.about(book.game.id, occasion.text, MOST_HOUSE_RULES_FOUND) : [];
  const found = about.filter(({ number }) => !houseRules.some((rule) => rule.number === number));
  const unplaced = new Map(houseRules.map((rule) => [rule, sectionNow(book, rule.citation)]));
  const { rulings, more } = rulingsFor(context, book, sections, occasion);
  return {
    beside(section, beneath) {
      const reach = new Set<Section | undefined>(unplaced.size ? reachOf(section, beneath) : []);
      const here = [...unplaced].flatMap(([rule, amended]) => (reach.has(amended) ? rule : []));
      for (const rule of here) unplaced.delete(rule);
      return here.flatMap((rule) => houseRuleSummary(book, rule));
    },
    precedent: [
      ...found.flatMap((rule) => houseRuleSummary(book, rule)),
      ...rulings.flatMap((ruling) => rulingSummary(book, ruling)),
    ],
    controls: [...(more ? [more] : []), ...rulingMenu(rulings, "new")],
    json: {
      houseRules: [...found, ...houseRules].map((rule) => houseRuleJson(book, rule)),
      rulings: rulings.map((ruling) => precedentJson(book, ruling)),
    },
  };
}
