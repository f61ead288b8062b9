import type { Judge } from "../core/judge.js";
import { Lexicon, readWording } from "../reader/lexicon.js";
import { dataPath } from "./game-data.js";
import { attack } from "./families/attack.js";
import { intercept } from "./families/intercept.js";
import { deploy } from "./families/deploy.js";
import { move } from "./families/move.js";
import { occupy } from "./families/occupy.js";
import { attach } from "./families/attach.js";
import { liberate } from "./families/liberate.js";
import { pay } from "./families/pay.js";
import { flip } from "./families/flip.js";
import { twist } from "./families/twist.js";
import { warcrime } from "./families/warcrime.js";
import { rite } from "./families/rite.js";
import { delay } from "./families/delay.js";
import { policy } from "./families/policy.js";
import { factor } from "./families/factor.js";
import { partner } from "./families/partner.js";
import { redeem } from "./families/redeem.js";
import { zones } from "./families/zones.js";
import { mobilize } from "./families/mobilize.js";
import { fortified } from "./families/fortified.js";
import { escapePod } from "./families/escape.js";
import { embark } from "./families/embark.js";
import { lose } from "./families/lose.js";
import { classify } from "./families/classify.js";
import { faction } from "./families/faction.js";
import { counters } from "./families/counters.js";
import { maneuver } from "./families/maneuver.js";

let lexicon: Lexicon | undefined;

export const judge: Judge = {
  families: [attack, intercept, deploy, move, occupy, attach, liberate, pay, flip, twist, warcrime, rite, delay, policy, factor, partner, redeem, zones, mobilize, fortified, escapePod, embark, lose, classify, faction, counters, maneuver],
  lexicon() {
    lexicon ??= new Lexicon(readWording(dataPath("wording.yaml")));
    return lexicon;
  },
};
