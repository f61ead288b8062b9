import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../base/package-path.js";
import { optionsOfLine, readLine } from "../../cli/console/line.js";
import { LOCAL_CALLER } from "../../cli/local-caller.js";
import { commandReference } from "../../scripts/command-reference.js";
import { freshApp } from "../support/app.js";

const pages = [
  "README.md",
  ...readdirSync(packagePath("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(packagePath(page), "utf8");
const fences = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, body]) => body.trim());

async function typed(run, line) {
  const parsed = await readLine(line);
  return run(parsed.command.name, optionsOfLine(parsed));
}

it("has the command reference that the declarations give (npm run docs)", async () => {
  const { app } = await freshApp();
  expect(textOf("docs/commands.md")).toBe(await commandReference({ app, caller: LOCAL_CALLER }));
});

describe.each(pages)("%s", (page) => {
  const examples = fences(page, "tablejudge").flatMap((body) => body.split("\n").filter(Boolean));
  if (examples.length) {
    it("has examples that work, in order, on a fresh install", async () => {
      const { run } = await freshApp();
      for (const line of examples) {
        const { error, empty, result } = await typed(run, line);
        const declined = result.verdict === "unknown" && !result.steps.length;
        expect({ line, error, empty, declined }).toEqual({ line, declined: false });
      }
    });
  }

  it("links only to what exists", () => {
    const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(packagePath(page)), target)))).toEqual([]);
  });
});

it("shows in the README the answer that the product gives, and lists every page", async () => {
  const [question, ...shown] = fences("README.md", "console")[0].split("\n");
  const { text } = await typed((await freshApp()).run, question.replace("judge> ", ""));
  const words = (lines) => lines.replace(/\s+│?\s*/g, " ").trim();
  expect(words(text)).toBe(words(shown.join("\n")));
  expect(pages.slice(1).filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
});
