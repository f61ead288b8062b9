import { blocked, decided, metIf, open } from "../../core/step.js";
import { ASKED, STATED } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { choice, yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import { isKiller } from "../reading/cards.js";
import { befalls } from "../reading/events.js";
import { opensWith, says } from "../reading/phrases.js";
import { inOwnActionPhase, opponentActs } from "../reading/players.js";

export const zones = cardFamily({
  id: "zones",
  title: "How do Drones, the piles and Rebuild work?",
  questions: [
    "Can this card come back from its pile?",
    "Which pile does it go to?",
    "Where does Rebuild return it to?",
  ],
  restsOn: ["18.27", "18.26", "Rebuild", "18.25"],
  offMap: true,
  facts: {
    pile: choice("Which pile is it in?", ["Depleted Pile", "Burned Pile"]),
    rebuild: yesNo("Does the card have Rebuild?"),
    ownActionPhase: yesNo("Is it your own Action Phase?").default(true),
    costPaid: yesNo("Is the Rebuild cost paid?").default(true),
    leaving: choice("What is leaving the Map?", [
      "a destroyed Drone",
      "a card that an effect burns",
      "any other destroyed card",
    ]),
  },
  rule(f) {
    if (f.question === "Where does Rebuild return it to?") {
      return [
        decided("hand", "Rebuild returns the card from your Depleted Pile to your hand, not to the Map.", "Rebuild"),
      ];
    }
    if (f.question === "Which pile does it go to?") {
      if (f.leaving === "a destroyed Drone") {
        return [decided("Burned Pile", "A destroyed Drone goes to the Burned Pile.", "18.26", "18.27")];
      }
      if (f.leaving === "a card that an effect burns") {
        return [
          decided(
            "Burned Pile",
            "A card that an effect burns goes to the Burned Pile instead of the Depleted Pile.",
            "18.27",
          ),
        ];
      }
      return [
        open(
          "The Depleted Pile is the usual end, but which cards flip instead belongs to parts 8 and 11, which the glossary does not hold.",
          "18.27",
        ),
      ];
    }
    if (f.pile === "Burned Pile") {
      return [blocked("Nothing brings a card back from the Burned Pile, not even Rebuild.", "18.27", "Rebuild")];
    }
    if (!f.rebuild) {
      return [
        open(
          "Rebuild works only on a card that has it. The glossary names no other way back from the Depleted Pile.",
          "Rebuild",
        ),
      ];
    }
    return [
      metIf(
        f.ownActionPhase && f.costPaid,
        "Rebuild returns a card from your Depleted Pile to your hand, for its cost and in your own Action Phase.",
        "Rebuild",
      ),
    ];
  },
  read(reading) {
    const [drone] = reading.take("Drone");
    const rebuild = reading.has("Rebuild");
    const returning =
      reading.find(["Rebuild", "return", "back"], ASKED).length > 0 ||
      (rebuild && reading.has(["hand", "Map", "play"], ASKED));
    if (!returning) {
      const burns = reading.take("Burned Pile", STATED).length > 0;
      const pile = drone || burns ? reading.asks(["Burned Pile", "Depleted Pile"]) : undefined;
      if (!pile && !((drone || burns) && opensWith(reading, "where", "which", "what") && reading.asks("go"))) {
        return undefined;
      }
      const anotherCard =
        reading.has("type", ASKED) ||
        isKiller(reading, "Drone") ||
        says(reading, "creates", "makes", "made") ||
        (says(reading, "created") && !reading.has("destroy"));
      if (drone && (anotherCard || (reading.has("verb", STATED) && !befalls(reading, "destroy", "Drone"))))
        reading.doubt("It is not clear that the Drone was destroyed.");
      reading.allow(["destroy", "move", "put", "token", "end"]);
      const facts = {
        question: "Which pile does it go to?",
        leaving: drone ? "a destroyed Drone" : "a card that an effect burns",
      } as const;
      const offered = new Set(reading.take(["Burned Pile", "Depleted Pile"], ASKED).map(({ meanings }) => meanings[0]));
      return { facts, claim: offered.size > 1 ? undefined : pile?.meanings[0]?.name };
    }
    const piles = reading.take(["Burned Pile", "Depleted Pile"]);
    if ((!rebuild && !drone && !piles.length) || !reading.asks(["Rebuild", "return", "back", "hand", "Map", "play"])) {
      return undefined;
    }
    reading.take("Rebuild");
    const burned = drone !== undefined || piles.some((pile) => is(pile, "Burned Pile"));
    if (
      reading
        .find("hand")
        .some((hand) => reading.wordBefore(hand) === "in" && !reading.has(["back", "return", "put"], { before: hand }))
    )
      return undefined;
    const paid = reading.take(["free", "broke"]).length ? false : reading.flag("pay");
    if (!burned && new Set(reading.find("number").map(({ amount }) => amount)).size > 1)
      reading.doubt("It is not clear whether its cost can be paid.");
    const ownActionPhase = inOwnActionPhase(reading);
    reading.allow(["return", "cost", "hand", "target", "put", "move", "destroy", "type"]);
    reading.allow("lose", STATED);
    if (burned) reading.allow(["Map", "play", "deck", "Redeem", "permanently", "token"]);
    else if (reading.has("instead") && reading.has("hand", ASKED)) {
      return { facts: { question: "Where does Rebuild return it to?" }, claim: "hand" };
    } else if (reading.take(["Map", "play", "deploy"], ASKED).length) {
      return { facts: { question: "Where does Rebuild return it to?" }, claim: "the Map" };
    } else if (
      reading.has(["their", "them"]) &&
      ownActionPhase !== false &&
      (!opponentActs(reading) || reading.has("my"))
    ) {
      reading.doubt("Rebuild reaches only your own Depleted Pile.");
    }
    // Only a question that raises the matter of the pile leaves it open.
    const vague = reading.has("unsure") || says(reading, "pile", "piles", "destroyed", "removed");
    const pile = burned ? "Burned Pile" : piles.length || !vague ? "Depleted Pile" : undefined;
    return { facts: { pile, rebuild: rebuild || undefined, ownActionPhase, costPaid: paid } };
  },
});
