import { admin, freshApp, member, upload } from "../support/app.js";

/** The people of one server, for `freshApp`'s `run`. Their ids differ between servers only where a test says so. */
export function peopleOf(serverId: string) {
  return {
    boss: admin(serverId),
    judge: member(serverId, { userId: "900000000000000001", roleIds: ["55"] }),
    otherJudge: member(serverId, { userId: "900000000000000002", roleIds: ["55"] }),
    ann: member(serverId, { userId: "900000000000000003" }),
    bob: member(serverId, { userId: "900000000000000004" }),
  };
}

/** Server 1, with a judges' role. */
export async function club() {
  const { app, run } = await freshApp();
  const people = peopleOf("1");
  await run("setup judges", { role: "55" }, people.boss);
  return { app, run, ...people };
}

export function exportedJson(outcome) {
  return JSON.parse(Buffer.from(outcome.view.files[0].bytes).toString());
}

export const asUpload = (json: unknown) => upload("export.json", JSON.stringify(json));

/** Every row that the desk stores, of one server or of all. */
export function rowsOf(database, serverId?: string) {
  const tables = database.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%server_id%'");
  return Object.fromEntries(
    tables.flatMap(({ name }) => {
      const rows = database.all(`SELECT * FROM ${name}`).filter((row) => !serverId || row.server_id === serverId);
      return rows.length ? [[name, rows]] : [];
    }),
  );
}

/** An invented game, with its rules numbered in the order given. */
export function harbourRules(...rules: string[]): string {
  return `# Harbour\n\n## 1. Sailing\n\n${rules.map((rule, i) => `1.${i + 1} ${rule}`).join("\n\n")}\n\n## 2. Scoring\n\n2.1 Each crate in your warehouse is worth one coin.\n\n2.2 The richest captain wins.\n`;
}

export const WIND = "A ship sails two spaces with the wind and one space against it.";
export const REEF = "A ship that enters a reef stops there and loses one crate of its cargo.";
export const FOG = "Nobody may fire a cannon while fog covers the bay.";
