import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { setupState } from "./state.js";

export default defineCommand({
  name: "setup show",
  summary: "Show the game, expansions, judges and replies that hold here, and why",
  examples: ["/setup show"],
  input: z.object({}),
  access: "member",
  effect: "look-up",
  run: (_, context) => setupState(context, "Set-up here"),
});
