import { ASKED, type Reading } from "../../reader/reading.js";
import { choice } from "../facts.js";
import { cardFamily } from "../family.js";
import { table } from "../game-data.js";

const stays = table("stays in play once resolved");

function isSubject(reading: Reading, noun: string): boolean {
  return reading.find(noun, ASKED).some((one) => reading.has("Maneuver", { ...ASKED, after: one }));
}

export const maneuver = cardFamily({
  id: "maneuver",
  title: "How do Binding, Last Strike and Maneuver back faces work?",
  questions: ["Does this Maneuver stay in play once it resolves?"],
  restsOn: ["Binding", "Last Strike", "Maneuver Back Faces"],
  offMap: true,
  facts: { kind: choice("What kind of Maneuver is it?", stays.rows) },
  rule: (f) => [stays.step(f.kind)],
  read(reading) {
    const binding = reading.flag("Binding");
    const lastStrike = reading.take("Last Strike").length > 0;
    const backFace = reading.has("Maneuver") && reading.has(["reverse", "flip", "Twist"]);
    if (!binding && !lastStrike && !backFace && !reading.has("Maneuver", ASKED)) return undefined;
    // A back face may be burned instead, so only its card can say which pile it reaches.
    const piles = backFace && !lastStrike ? [] : ["Depleted Pile"];
    const verb =
      reading.asks(["keep", "Map"], ["leave", ...piles]) ??
      (reading.has("have", ASKED) || isSubject(reading, "permanent") ? undefined : reading.asks("permanent"));
    if (!verb) return undefined;
    reading.take(["Maneuver", "resolve"]);
    reading.allow(["keep", "Map", "become", "count", "flip", "Twist", "play", "put", "move", "attach"]);
    const kind = binding
      ? "Binding"
      : lastStrike
        ? "Last Strike"
        : backFace
          ? "the back face of a permanent"
          : binding === false
            ? "ordinary"
            : undefined;
    return { facts: { kind } };
  },
});
