import { afterAll, beforeAll, expect, test } from "vitest";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open();
});
afterAll(() => stage.close());

test("answers a look-up publicly, in one request", async () => {
  const player = stage.server().member();
  const reply = await player.run("rule", { ref: "90.12" });
  expect(reply.text).toContain("90.12");
  expect(reply.private).toBe(false);
  expect(player.last).toMatchObject({ requests: 1 });
});
