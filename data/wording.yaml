# How people put rules questions, in any game. Each game's own wording.yaml adds to it.
terms:
  negation:
    _not:
      [not, "no", never, without, neither, nor, none, non, lack, lacking, nobody, no one, nothing, no longer, fail to]
  prevent:
    _prevent:
      [
        prevent,
        stop,
        block,
        bar,
        forbid,
        forbidden,
        prohibit,
        disallow,
        illegal,
        unable,
        impossible,
        locked out,
        banned,
        off limits,
        ruled out,
        against the rules,
      ]
  modifier:
    must:
      [
        have to,
        has to,
        had to,
        got to,
        need,
        required,
        require,
        forced,
        force,
        mandatory,
        compulsory,
        obliged,
        obligated,
        necessary,
      ]
    only: [nothing else, nothing but, solely, alone, and that is it, and that is all]
    again: [twice, second time, 2nd time, another time, once more, more than once, multiple times]
    instead: [instead of, rather than, in place of]
    except: [unless, apart from, other than, besides]
  # Unknown words in a statement are passed over, so those that take a statement back are listed. No family reads them.
  retraction:
    _unreal: [almost, nearly, pretend, would have, changed my mind, took it back, undid, misplay]
    _past: [former, formerly, used to have, used to own, used to control, used to be, repealed, took from me, taken from me]
    _future: [will get, will have, will be]
    _unofficial: [house rule, homebrew, errata]
background:
  side:
    _me: [i, me, we, us, myself]
    _my: [my, mine, our, own, friendly, allied, your]
    _them:
      [opponent, opp, oppo, he, she, they, him, them, someone, somebody, another player, other player, friend, buddy, my opponent, my opp, my friend, my buddy, your opponent, other guy,
      my brother, my sister, my wife, my husband, my roommate, my cousin]
    _their: [enemy, their, his, opposing, hostile, theirs]
  unsure:
    _unsure:
      [
        not sure,
        unsure,
        do not know,
        dunno,
        can not remember,
        do not remember,
        can not recall,
        do not recall,
        forgot,
        can not see,
        can not read,
        forget,
        forgotten,
        no clue,
        not certain,
        unclear,
        can not check,
        lost track,
        no idea,
        can not tell,
        nobody remembers,
        no one remembers,
        nobody knows,
        no one knows,
      ]
  can:
    _can: [able to, allowed, permitted, legal, legit, legally, possible, eligible, let, allow, permit, okay to, ok to, free to, entitled to, within my rights]
  aside:
    _aside: [no matter, or not, not that it matters, no big deal, no joke]
paraphrases:
  "":
    [rn, atm, btw, by the way, fwiw, fyi, tbh, to be honest, ngl, imo, imho, afaik, lol, lmao, haha, hmm, ugh,
    omg, smh, yo, bruh, whoops, oops, for context, for reference, for the record, for what it is worth, just checking,
    just to check, just to be sure, just to confirm, just to be clear, to be clear, sanity check, real quick, dumb question,
    stupid question, silly question, noob question, quick q, thanks in advance, finally, sadly, unfortunately, luckily,
    honestly, whatsoever]
  "?": [y/n, yes/no, yes or no, yay or nay, yea or nay]
  able to: [in a position to]
  about: [abt]
  because: [bc, bcs, coz, cos]
  can: [cn]
  have: [hv]
  have to: [gotta]
  something: [smth, sth]
  them: [em]
  though: [tho]
  through: [thru]
  via: [by way of, by means of]
  what: [wat, wut]
  with: [w]
  yeah: [ya, yea, yah, yeh]
  you: [u]
  your: [ur]
filler: >-
  a an the this that these those it its itself her you there here of to in into on onto at by for from with as about
  and or but if when whenever because cause cuz so though although while since whether once given assuming provided
  then than also too just still even already yet now currently right really actually exactly simply basically
  be is are am was were been being do does did done have has had having get gets got gotten getting
  can could may might will would should shall who whose whom what which how many much where why
  any some all each every either both other another such same very well way thing stuff something anything
  go goes went going gone use used using make made want wanted try tried say said says mean means meant
  happen happens work works like think thought know tell told see saw seen look take took put
  true correct fine good ok okay yes yeah yep sure enough case situation scenario question rule rules ruling
  please pls plz thanks thx hey hi hello lol um uh btw tbh quick quickly wondering wonder confirm check checking curious
  judge bot game play player table card normal normally regular ordinary usual usually plain up out off over
  ever doing somehow technically literally mid
