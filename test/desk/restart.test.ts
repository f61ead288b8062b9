import { expect, test } from "vitest";
import { Stage } from "../stand-in/stage.js";

test("confirmed writes outlast kill -9, and controls posted before it work after it", async () => {
  const stage = await Stage.open({ child: true });
  try {
    const server = stage.server();
    const [judge, player] = [server.member({ admin: true }), server.member()];
    const card = await player.run("dispute", { question: "Can Sol research Gravity Drive?" });
    const other = await player.run("dispute", { question: "Does a cocked die get rerolled?" });
    const modal = await judge.open(other, "Write a ruling");
    await player.run("table join", { faction: "Sol" });
    const gained = await player.run("table gain", { technology: "Gravity Drive" });
    await judge.run("houserule add", { ref: "90.13", text: "A specialty costs one trade good to use." });
    const ruling = await judge.run("ruling add", { question: "May phones be used?", answer: "Not at the table." });
    await stage.bot.stop("SIGKILL");
    await stage.restart();

    expect((await player.run("ruling find", { query: "phone" })).text).toContain("Not at the table.");
    expect((await player.run("houserule list")).text).toContain("A specialty costs one trade good to use.");
    expect((await player.run("table show")).text).toContain("Gravity Drive");
    expect((await player.press(gained, "Undo")).text).toContain("Taken back: Federation of Sol gained Gravity Drive.");
    expect((await judge.press(card, "Uphold the verdict")).text).toContain("Judge's ruling #2: Yes.");
    expect((await modal.submit({ answer: "Always." })).text).toContain("Judge's ruling #3: Always.");
    const amended = await (await judge.open(ruling, "Amend")).submit({ answer: "Only between rounds." });
    expect(amended.text).toContain("The answer was: Not at the table.");
  } finally {
    await stage.close();
  }
});
