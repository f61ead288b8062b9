import { blocked, met } from "../../core/step.js";
import { ASKED, STATED, type Where } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { yesNo } from "../facts.js";
import { cardFamily } from "../family.js";
import {
  actorsIn,
  areDifferent,
  isKiller,
  LOCATIONS,
  namesAnother,
  ownerOf,
  SHIPS,
  sitesIn,
  UNITS,
} from "../reading/cards.js";
import { undergoerOf } from "../reading/events.js";
import { opponentActs } from "../reading/players.js";

/** Whether a card of one type is also of another, as a Character is a Unit. */
function isOfType(card: Mention, type: Mention): boolean | undefined {
  const groups = [UNITS, LOCATIONS, SHIPS];
  const general = (one: Mention): boolean => is(one, ["Unit", "Location", "Spacecraft"]);
  if (card.meanings[0] === type.meanings[0]) return true;
  if (!groups.some((group) => is(card, group) && is(type, group))) return false;
  return general(type) || (general(card) ? undefined : false);
}

export const attach = cardFamily({
  id: "attach",
  title: "How do Devices attach and detach?",
  questions: ["Can this Device attach to that card?"],
  restsOn: ["18.28"],
  twoSided: true,
  offMap: true,
  facts: {
    ownHost: yesNo("Do you control the card that it would attach to?").default(true),
    rightType: yesNo("Is that card of the type that the Device names?").default(true),
    costPaid: yesNo("Is the Attach cost paid?").default(true),
  },
  rule(f) {
    if (!f.ownHost) return [blocked("A Device attaches only to a permanent that you control.", "18.28")];
    if (!f.rightType) return [blocked("A Device attaches only to the type of permanent that it names.", "18.28")];
    if (!f.costPaid) {
      return [blocked("The Attach cost is due every time, including for a move to a new host.", "18.28")];
    }
    return [
      met(
        "For its Attach cost, a Device attaches to a legal permanent of yours, even straight from another host.",
        "18.28",
      ),
    ];
  },
  unclear(reading) {
    const deviceFlips = reading
      .find("flip")
      .some(
        (verb) =>
          /^flip/i.test(verb.text) &&
          reading.has("Device", { before: verb, within: Number(reading.has("self", { before: verb, within: 0 })) }),
      );
    const events = reading.find(["flip", "destroy", "leave"], STATED);
    const others = actorsIn(reading, STATED).filter((card) => !is(card, ["Device", "Maneuver"]));
    const hosts = [...sitesIn(reading, ASKED), ...others.slice(-1)];
    const missesHost = (event: Mention): boolean => {
      const card = undergoerOf(reading, event);
      return (
        card !== undefined &&
        (is(card, "their") ||
          (is(card, "type") &&
            !is(card, "Device") &&
            hosts.some((host) => host.start > event.start && areDifferent(reading, host, card))))
      );
    };
    return (
      (deviceFlips ||
        isKiller(reading, [...UNITS, ...SHIPS]) ||
        (events.length > 0 && (namesAnother(reading, [...UNITS, ...SHIPS], STATED) || events.every(missesHost)))) &&
      "what happened to the host"
    );
  },
  read(reading) {
    const verb = reading.has(["Device", "attach"]) ? reading.asks(["attach", "put", "transfer", "move"]) : undefined;
    if (
      !verb ||
      !/^(can|could|may|am|is|are)$/.test(reading.tagged.questionWord ?? "can") ||
      (/ed$/.test(verb.text) && reading.wordAt(verb.start - 1) !== "be")
    ) {
      return undefined;
    }
    const hosts = (where: Where): Mention[] =>
      [...sitesIn(reading, where), ...reading.find("permanent", where)].filter((card) => !is(card, "Device"));
    const host = hosts({ ...ASKED, after: verb }).at(-1);
    const named = hosts(STATED).find(
      (card) =>
        !reading.sideOf(card) &&
        reading.has("attach", { before: card, within: 3 }) &&
        !reading.find("attach", { clause: card.clause }).some(({ text }) => /ed$/.test(text)),
    );
    if (reading.find("number").some((number) => reading.has("Device", { after: number, within: 0 }))) return undefined;
    if (sitesIn(reading, ASKED).some((card) => is(card, "Device"))) return undefined;
    const owner = host
      ? ownerOf(reading, host)
      : reading.has(["their", "them", "foreign", "name"], { ...ASKED, after: verb })
        ? "theirs"
        : undefined;
    reading.use(...reading.take("Device"), host);
    if (!opponentActs(reading) && reading.find("Device").some((device) => reading.sideOf(device) === "theirs")) {
      reading.doubt("It is not clear whose Device it is.");
    }
    const unpaid = reading.take("free").length > 0 || reading.flag("pay") === false;
    // What became of an earlier host has no bearing on the next.
    reading.passOver(
      ...reading
        .find(["flip", "destroy", "leave"], STATED)
        .filter((event) => !is(undergoerOf(reading, event), "Device")),
    );
    reading.allow(["put", "lose", "attach", "cost", "again", "Currency", "number", "Action Phase", "detach", "occupy"]);
    return {
      facts: {
        ownHost: owner && owner === (opponentActs(reading) ? "theirs" : "mine"),
        rightType: host && named && !is(host, "permanent") ? isOfType(host, named) : undefined,
        costPaid: unpaid ? false : undefined,
      },
    };
  },
});
