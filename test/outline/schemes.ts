/** How one level of a book prints its labels, and how its readers cite them. */
export interface Level {
  /** `path` counts from 1 at each level; `running` counts this level's rules through the whole book. */
  label: (path: number[], running: number) => string;
  address: (path: number[], running: number) => string;
  /** A heading has a title and no text on its line. */
  isHeading?: boolean;
  capitals?: boolean;
  most?: number;
}

const ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV".split(" ");
const roman = (n = 1) => ROMAN[n - 1] ?? "";
const letter = (n = 1) => "abcdefghijklmnopqrstuvwxyz".charAt(n - 1);
const capital = (n = 1) => letter(n).toUpperCase();
const clearLetter = (n = 1) => "abcdefghijkmnpqrs".charAt(n - 1);
const padded = (n = 1) => String(n).padStart(2, "0");

type Cite = Level["address"];

/** A level that prints its whole address, in a frame such as "Article #:". */
const full = (address: Cite, frame = "#", more: Partial<Level> = {}): Level => ({
  address,
  label: (path, running) => frame.replace("#", address(path, running)),
  ...more,
});

/** A level that prints only its last part. */
const last = (show: (n?: number) => unknown, frame: string, address: Cite, more: Partial<Level> = {}): Level => ({
  address,
  label: (path) => frame.replace("#", String(show(path.at(-1)))),
  ...more,
});

const dotted: Cite = (path) => path.join(".");
const dashed: Cite = (path) => path.join("-");
const heading = { isHeading: true };
const chapter = { isHeading: true, capitals: true };
const hundreds = ([a = 1, b = 1]: number[]) => a * 100 + b - 1;
const decimal: Cite = ([a, ...rest]) => `${a}.${rest.join("") || 0}`;

export const SCHEMES: Record<string, Level[]> = {
  dotted: [full(dotted, "#", heading), full(dotted, "#", heading), full(dotted), full(dotted)],
  "dotted with stops": [full(dotted, "#.", chapter), full(dotted, "#."), full(dotted, "#.")],
  "hundreds and letters": [
    full(dotted, "#.", heading),
    full((path) => `${hundreds(path)}`, "#.", heading),
    full((path) => `${hundreds(path)}.${path[2]}`, "#."),
    full((path) => `${hundreds(path)}.${path[2]}${clearLetter(path[3])}`, "#", { most: 14 }),
  ],
  "three digits throughout": [
    full((_, running) => String(running * 3 - 3).padStart(3, "0"), "#.", { most: 30 }),
    full(([a = 1, b]) => `${String(a * 3 - 3).padStart(3, "0")}.${b}`, "#."),
    full(([a = 1, b, c]) => `${String(a * 3 - 3).padStart(3, "0")}.${b}.${letter(c)}`, "#."),
    full(([a = 1, b, c, d]) => `${String(a * 3 - 3).padStart(3, "0")}.${b}.${letter(c)}.${d}`, "#."),
  ],
  dashed: [full(dashed, "#.", heading), full(dashed, "#.", heading), full(dashed, "#."), full(dashed, "#.")],
  "letters and digits run together": [
    full(dotted, "Article #:", heading),
    full(([a, b]) => `${a}${letter(b)}`, "#)", { most: 12 }),
    full(([a, b, c]) => `${a}${letter(b)}${c}`, "#)", { most: 12 }),
    full(([a, b, c, d]) => `${a}${letter(b)}${c}${letter(d)}`, "#)"),
  ],
  "lettered articles": [
    full(([a]) => capital(a), "Article #:", heading),
    full(([a, b]) => `${capital(a)}${b}`, "#)"),
    full(([a, b, c]) => `${capital(a)}${b}${letter(c)}`, "#)"),
    full(([a, b, c, d]) => `${capital(a)}${b}${letter(c)}${d}`, "#)"),
  ],
  "Roman outline": [
    last(roman, "#.", ([a]) => roman(a), chapter),
    last(capital, "#.", ([a, b]) => `${roman(a)}.${capital(b)}`, { most: 10 }),
    last(String, "#.", ([a, b, c]) => `${roman(a)}.${capital(b)}.${c}`),
    last(letter, "#.", ([a, b, c, d]) => `${roman(a)}.${capital(b)}.${c}.${letter(d)}`),
  ],
  "digits and capitals": [
    full(dotted, "#.", heading),
    full(([a, b]) => `${a}.${capital(b)}`, "#.", { most: 10 }),
    full(([a, b, c]) => `${a}.${capital(b)}.${c}`, "#."),
    full(([a, b, c, d]) => `${a}.${capital(b)}.${c}.${letter(d)}`, "#."),
  ],
  "chapters as point zero": [full(decimal, "#", chapter), full(dotted, "#", heading), full(dotted)],
  "wargame decimals": [full(decimal, "#", chapter), full(decimal, "#", heading), full(decimal), full(decimal)],
  "bracketed cases": [full(decimal, "[#]", chapter), full(decimal, "[#]", heading), full(decimal, "[#]")],
  "lettered wargame chapters": [
    full(([a]) => capital(a), "#.", { ...chapter, most: 4 }),
    full(([a, b]) => `${capital(a)}${b}`, "#.", heading),
    full(([a, b, c]) => `${capital(a)}${b}.${c}`),
    full(([a, b, c, d]) => `${capital(a)}${b}.${c}${d}`),
  ],
  "chapters that each start at 1": [
    full(([a]) => capital(a), "Chapter #:", { ...chapter, most: 4 }),
    { label: ([, b]) => `${b}.`, address: ([a, b]) => `${capital(a)}${b}`, isHeading: true },
    { label: ([, b, c]) => `${b}.${c}`, address: ([a, b, c]) => `${capital(a)}${b}.${c}` },
    { label: ([, b, c, d]) => `${b}.${c}${d}`, address: ([a, b, c, d]) => `${capital(a)}${b}.${c}${d}` },
  ],
  "rule, section, article": [
    last(String, "RULE #", dashed, chapter),
    last(String, "SECTION #", dashed, chapter),
    last(String, "ARTICLE #.", dashed),
    last(letter, "(#)", ([a, b, c, d]) => `${a}-${b}-${c}(${letter(d)})`),
  ],
  "rule and Roman section": [
    last(String, "RULE NO. # —", dashed, chapter),
    last(roman, "Section # —", ([a, b]) => `${a}.${roman(b)}`, heading),
    last(letter, "#.", ([a, b, c]) => `${a}.${roman(b)}${letter(c)}`),
    last(String, "(#)", ([a, b, c, d]) => `${a}.${roman(b)}${letter(c)}(${d})`),
  ],
  "paragraphs counted through the parts": [
    last(roman, "Teil #:", ([a]) => roman(a), heading),
    full((_, running) => `${running}`, "§ #", heading),
    last(String, "(#)", (path, _) => `@(${path[2]})`),
    last(letter, "#)", (path) => `@.${letter(path[3])}`),
  ],
  "lettered hundreds": [
    full(dotted, "#", heading),
    full((path) => `G${hundreds(path) + 1}`, "#", { most: 12 }),
    last(capital, "#.", (path) => `G${hundreds(path) + 1}.${capital(path[2])}`),
  ],
  "brackets beneath decimals": [
    full(([a]) => `${a}.00`, "# –", chapter),
    full(([a, b]) => `${a}.${padded(b)}`, "#", { ...heading, most: 12 }),
    last(letter, "(#)", ([a, b, c]) => `${a}.${padded(b)}(${letter(c)})`, { most: 10 }),
    last(
      (n) => roman(n).toLowerCase(),
      "(#)",
      (path) => `@(${roman(path[3]).toLowerCase()})`,
    ),
  ],
  "last digit alone": [
    last(String, "#.", dotted, chapter),
    last(String, "#.", dotted, heading),
    last(String, "#.", dotted),
    last(letter, "#.", ([a, b, c, d]) => `${a}.${b}.${c}.${letter(d)}`),
  ],
  "digits beneath numbered headings": [
    full(dotted, "#", heading),
    full(dotted, "#", heading),
    last(String, "#.", dotted),
    last(letter, "#.", ([a, b, c, d]) => `${a}.${b}.${c}.${letter(d)}`),
  ],
  "bare letters": [
    full(dotted, "#", chapter),
    full(dotted, "#", { most: 14 }),
    last(letter, "#", ([a, b, c]) => `${a}.${b}${letter(c)}`),
  ],
  "articles in another language": [
    full(dotted, "Artículo #.", heading),
    full(dotted),
    last(letter, "#)", ([a, b, c]) => `${a}.${b}${letter(c)}`),
  ],
  "one plain list": [full(dotted, "#.", { most: 30 }), last(letter, "#)", ([a, b]) => `${a}${letter(b)}`)],
};
