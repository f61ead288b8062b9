import type { Judge } from "../core/judge.js";
import { Lexicon, readWording } from "../reader/lexicon.js";
import { attach } from "./families/attach.js";
import { attack } from "./families/attack.js";
import { classify } from "./families/classify.js";
import { counters } from "./families/counters.js";
import { delay } from "./families/delay.js";
import { deploy } from "./families/deploy.js";
import { embark } from "./families/embark.js";
import { escapePod } from "./families/escape.js";
import { faction } from "./families/faction.js";
import { factor } from "./families/factor.js";
import { flip } from "./families/flip.js";
import { fortified } from "./families/fortified.js";
import { intercept } from "./families/intercept.js";
import { liberate } from "./families/liberate.js";
import { lose } from "./families/lose.js";
import { maneuver } from "./families/maneuver.js";
import { mobilize } from "./families/mobilize.js";
import { move } from "./families/move.js";
import { occupy } from "./families/occupy.js";
import { partner } from "./families/partner.js";
import { pay } from "./families/pay.js";
import { policy } from "./families/policy.js";
import { redeem } from "./families/redeem.js";
import { rite } from "./families/rite.js";
import { twist } from "./families/twist.js";
import { warcrime } from "./families/warcrime.js";
import { zones } from "./families/zones.js";
import { dataPath } from "./game-data.js";

let lexicon: Lexicon | undefined;

export const judge: Judge = {
  families: [
    attack,
    intercept,
    deploy,
    move,
    occupy,
    attach,
    liberate,
    pay,
    flip,
    twist,
    warcrime,
    rite,
    delay,
    policy,
    factor,
    partner,
    redeem,
    zones,
    mobilize,
    fortified,
    escapePod,
    embark,
    lose,
    classify,
    faction,
    counters,
    maneuver,
  ],
  lexicon() {
    lexicon ??= new Lexicon(readWording(dataPath("wording.yaml")));
    return lexicon;
  },
};
