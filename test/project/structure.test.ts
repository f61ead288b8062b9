import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../base/package-path.js";
import { readManifests } from "../../rules-index/library/manifest.js";

/** What each layer may import, besides itself. */
const LAYERS = {
  cli: ["bot", "commands", "rules-index", "storage", "base"],
  bot: ["commands", "adjudicator", "rules-index", "storage", "base"],
  commands: ["adjudicator", "rules-index", "community", "storage", "base"],
  adjudicator: ["base"],
  "rules-index": ["storage", "base"],
  community: ["storage", "base"],
  storage: ["base"],
  base: [],
};

const sources = Object.keys(LAYERS).flatMap((layer) =>
  readdirSync(packagePath(layer), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => {
      const path = posix.join(layer, name.replaceAll("\\", "/"));
      const text = readFileSync(packagePath(path), "utf8");
      const imports = [
        ...text.matchAll(
          /(?:\bfrom |\bimport\(|\brequire\)?\(|import\.meta\.url\)(?:\.resolve)?\(|\.resolve\()\s*"([^"]+)"/g,
        ),
      ].map(([, target]) => target);
      return { layer, path, text, imports };
    }),
);

it("has imports that run one way", () => {
  const crossings = sources.flatMap(({ layer, path, imports }) =>
    imports
      .filter((target) => target.startsWith("."))
      .map((target) => posix.join(posix.dirname(path), target))
      .filter((target) => ![layer, ...LAYERS[layer]].includes(target.split("/")[0]))
      .map((target) => `${path} imports ${target}`),
  );
  expect(sources.flatMap(({ imports }) => imports).length).toBeGreaterThan(sources.length);
  expect(crossings).toEqual([]);
});

it("keeps discord.js inside bot/", () => {
  const layers = sources.filter(({ imports }) => imports.includes("discord.js")).map(({ layer }) => layer);
  expect([...new Set(layers)]).toEqual(["bot"]);
});

it("names a game only in its own folder of adjudicator/, and in the list of games", () => {
  for (const { id, name } of readManifests(packagePath("data"))) {
    const naming = sources
      .filter(({ text }) => new RegExp(`\\b(${id}|${name})\\b`, "i").test(text))
      .map(({ path }) => path);
    expect(naming.filter((path) => !path.startsWith(`adjudicator/${id}/`))).toEqual(["adjudicator/games.ts"]);
  }
});

it("depends on no package that it does not use", () => {
  const { dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const used = (name) => sources.some(({ text }) => new RegExp(`["\`]${name}["/]`).test(text));
  expect(Object.keys(dependencies).filter((name) => !used(name))).toEqual([]);
});
