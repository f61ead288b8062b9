import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { defineCommand } from "../../framework/command.js";
import { roleOption } from "../../framework/options.js";
import { line } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { setupState } from "./state.js";

export default defineCommand({
  name: "setup judges",
  summary: "Choose the role that can rule, and that /dispute pings",
  input: z.object({ role: roleOption.describe("The judges' role") }),
  access: "admin",
  effect: "change",
  run({ role }, context) {
    const server = serverOf(context);
    // The role that everyone has shares its server's id.
    if (role === server.id) {
      throw new Failure(
        "usage",
        "The judges' role cannot be the one that everyone has, since each dispute pings it. Make a role for them.",
      );
    }
    server.settings.set("judges", role);
    return setupState(
      context,
      "Judges set",
      line(
        { mention: "role", id: role },
        " can now rule. For disputes to notify them, the role must be one that anyone can mention.",
      ),
    );
  },
});
