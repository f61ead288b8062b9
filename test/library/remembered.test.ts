import { expect, it } from "vitest";
import { admin, freshApp, member, upload } from "../support/app.js";
import { HARBOUR } from "../support/books.js";

const QUESTION = { question: "Can Sol research Sling Relay?" };

it("gives a remembered answer only where nothing of the server's own bears on it", async () => {
  const { run } = await freshApp();
  const ask = (server) => run("ask", QUESTION, member(server));
  await ask("1");
  const plain = await ask("1");
  expect(plain.result.verdict).toBe("yes");
  expect((await ask("2")).view).toBe(plain.view);

  await run("houserule add", { ref: "90.12", text: "Prerequisites count double." }, admin("1"));
  await run("setup expansions", { expansions: "none" }, admin("2"));
  await run("table join", { faction: "Sol" }, member("3"));
  await run("table gain", { technology: "Sling Relay" }, member("3"));
  expect((await ask("1")).text).toContain("count double");
  expect([(await ask("2")).result.verdict, (await ask("3")).result.verdict]).toEqual(["no", "no"]);
  expect((await ask("4")).text).toBe(plain.text);
});

it("forgets it when the server's book changes, and shows no other server the new one", async () => {
  const { run } = await freshApp();
  const title = async (server) => (await run("rule", { ref: "3" }, member(server))).result.section.title;
  expect([await title("1"), await title("1")]).toEqual(["Action Phase", "Action Phase"]);
  await (await run("rulebook add", { file: upload("harbour.txt", HARBOUR), game: "ti4" }, admin("1"))).press("Publish");
  expect([await title("1"), await title("1"), await title("2")]).toEqual(["Storms", "Storms", "Action Phase"]);
});
