import { foldedWords } from "../../base/fold.js";

/** What a heading says about the part of the book beneath it. */
export type Role = "contents" | "glossary" | "notes" | "questions" | "related" | "matter";

const ROLES: [Role, RegExp][] = [
  [
    "contents",
    /^((table of |rules? )?contents?|inhalt(sverzeichnis)?|sommaire|table des matieres|contenidos?|indice|sumario|sommario|inhoud|spis tresci|содержание|оглавление|目次|目录)$/,
  ],
  [
    "glossary",
    /^((\w+ )?glossary( of( \w+)? terms)?|definitions( of terms)?|terminology|(key|game) terms|glossar|glossaire|glosario|glossario|глоссарии|用語集)$/,
  ],
  ["notes", /^(notes|rulings|anmerkungen|remarques|notas)$/],
  [
    "questions",
    /^(faqs?|frequently asked questions|errata|questions (and )?answers|(faq|errata) (and )?(faq|errata))$/,
  ],
  ["related", /^(related( topics| rules| pages| entries)?|see also|siehe auch|voir aussi)$/],
  [
    "matter",
    /^(index|(game )?credits|acknowledge?ments|licen[sc]e|legal( information| notices?)?|copyright( notice)?|colophon|impressum|creditos|stichwortverzeichnis)$/,
  ],
];

export function roleOf(title: string): Role | undefined {
  if (title.length > 40) return undefined;
  const words = foldedWords(title)
    .join(" ")
    .replace(/^t a b l e o f c o n t e n t s$|^c o n t e n t s$/, "contents");
  return ROLES.find(([, pattern]) => pattern.test(words))?.[0];
}
