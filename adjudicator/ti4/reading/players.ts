import { is, type Mention } from "../../reader/tagging.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

const NOBODY = /\b(nobody|anyone|anybody|no 1|no (other )?players?|every(one|body) else|others|else)\b/;

/** Who the question is about, and which of the things that it mentions are theirs. */
export class Players {
  /** The faction of the player who is asked about. */
  readonly faction: string | undefined;
  /** Who does the question's verb, if it says. */
  private readonly subject: Mention | undefined;
  /** The faction that the speaker says they play. */
  private readonly speakers: string | undefined;

  /** `forced` is the faction that the question must be about, where its family leaves no choice. */
  constructor(
    private readonly scan: Scan,
    pivot: Mention | undefined,
    forced?: string,
  ) {
    const { reading } = scan;
    const factions = reading.find("faction").filter(({ negated }) => !negated);
    const actors = scan.mentions.filter((mention) => this.isActor(mention) && mention.clause.role === "asked");
    const before = actors.filter((actor) => !pivot || actor.start < pivot.start);
    this.subject =
      before.at(-1) ??
      actors.find((actor) => /^(for|as|something)$/.test(scan.governingWord(actor))) ??
      reading.find("me", { role: "asked" }).find((own) => scan.word(own.start - 1) === "to");
    const declared = factions.filter((faction) => this.isSpeakers(faction));
    this.speakers = declared[0] && scan.name(declared[0], "faction");
    const names = new Set(this.candidates(factions, declared).map((faction) => scan.name(faction, "faction")));
    const paired = before.some(
      (actor) => is(actor, "faction") && /^(and|or)$/.test(scan.governingWord(actor)) && before.length > 1,
    );
    if (!forced && (names.size > 1 || paired)) reading.doubt("It is not clear which faction is asking.");
    this.faction = forced ?? [...names][0];
    if (!this.faction && !this.isSomeoneElse && factions.some((faction) => this.hasNoPart(faction)))
      reading.doubt("It is not clear which faction is asking.");
    reading.use(...factions, ...scan.mentions.filter((mention) => this.isPlayerName(mention)));
    reading.allow("neighbor");
  }

  /** The question is about "my opponent", "she" or "a player". */
  get isSomeoneElse(): boolean {
    return this.subject ? !is(this.subject, "me") : /\b(an?|any) player\b|\banyone\b/.test(this.scan.text);
  }

  /** Whether the speaker is the player who is asked about. */
  get speaks(): boolean {
    return this.speakers ? this.speakers === this.faction : is(this.subject, "me");
  }

  /** Whether a thing is held, or a verb is done, by the player who is asked about. */
  owns(mention: Mention): boolean {
    if (NOBODY.test(this.scan.lead(mention).join(" "))) return false;
    const sentence = this.scan.words.slice(0, mention.start).join(" ").split(/[.?!]/).at(-1) ?? "";
    if (/\bevery(one|body) (but|except|has|owns)\b/.test(sentence) && !sentence.includes(",")) {
      this.scan.reading.doubt("It is not clear who owns what.");
    }
    const holder = this.holderOf(mention);
    return !holder || this.isAsker(holder);
  }

  /** Whether the player who is asked about does the verb at a position, which may be a plain word such as "has". */
  does(at: number): boolean {
    const clause = this.scan.clauseAt(at);
    return (
      !clause || this.owns({ meanings: [], text: "", start: at, end: at + 1, clause, negated: false, unsure: false })
    );
  }

  /** The faction that holds a thing, where one is named. */
  factionHolding(mention: Mention): string | undefined {
    const holder = this.holderOf(mention);
    if (!holder || this.isAsker(holder)) return this.faction;
    const earlier = this.scan.reading.find("faction", { before: mention }).findLast((own) => !this.isAsker(own));
    const faction = is(holder, "faction") ? holder : earlier;
    return faction && this.scan.name(faction, "faction");
  }

  private holderOf(mention: Mention): Mention | undefined {
    const { scan } = this;
    const before = scan.mentions.filter(
      ({ end, clause }) =>
        end <= mention.start && clause.sentence === mention.clause.sentence && !/^own/.test(scan.word(end - 1)),
    );
    const last = before.findLast((other) => !is(other, ...ADJECTIVES, "colour", "only"));
    const adjoins = last && scan.between(last, mention).every((word, i) => word === "own" || scan.at(last.end + i));
    if (adjoins && this.marksOwner(last)) return last;
    const by = scan.words
      .slice(mention.end, mention.end + 4)
      .join(" ")
      .match(/^(?:is |are )?(?:owned|held|controlled) by/);
    if (by) return scan.mentionFrom(mention.end + by[0].split(" ").length);
    // What is on a planet is its controller's: "a law on my opponent's planet".
    const host = scan.reading
      .find("planetWord", { clause: mention.clause })
      .map(({ start }) => scan.at(start - 1))
      .find((own) => own && this.marksOwner(own));
    if (host && is(mention, "effect", "facility") && !is(host, "my")) return host;
    // "Sol has it, so can Yin research it with Gral?": the question's own clause starts afresh.
    const actor = before.findLast((other) => this.isActor(other));
    return mention.clause.role === "asked" && actor?.clause.role !== "asked" ? undefined : actor;
  }

  /** "My", "their", "Sol's". */
  private marksOwner(mention: Mention): boolean {
    return (
      is(mention, "my", "their") ||
      (this.scan.isPossessive(mention) && is(mention, "faction", "name", "them", "neighbor"))
    );
  }

  private isPronoun(mention: Mention): boolean {
    return WORDS.thirdPerson.has(this.scan.word(mention.start));
  }

  isAsker(holder: Mention): boolean {
    const { scan, subject } = this;
    if (holder === subject) return true;
    if (is(holder, "faction")) return scan.name(holder, "faction") === this.faction;
    const speakerAsks = !subject || is(subject, "me");
    if (is(holder, "me", "my")) {
      return this.speakers ? this.speakers === this.faction : speakerAsks || is(subject, "faction");
    }
    if (this.isPronoun(holder)) {
      if (holder.clause.role === "asked" && !speakerAsks) return true;
      const antecedent = scan.mentions.findLast(
        (other) => other.end <= holder.start && this.isActor(other) && !this.isPronoun(other) && !is(other, "me"),
      );
      return antecedent ? this.isAsker(antecedent) : !is(subject, "me");
    }
    const played = scan.reading
      .find("faction", { after: holder })
      .find((faction) => this.playerOf(faction) === holder.end - 1);
    if (played) return scan.name(played, "faction") === this.faction;
    if (!subject || speakerAsks || is(subject, "faction") || /^(another|other|some)/.test(scan.word(holder.start)))
      return false;
    return this.isPronoun(subject) || scan.word(subject.end - 1) === scan.word(holder.end - 1);
  }

  private candidates(factions: readonly Mention[], declared: readonly Mention[]): Mention[] {
    const { scan, subject } = this;
    if (subject && is(subject, "faction")) return [subject];
    const free = factions.filter((faction) => this.isActor(faction) && !declared.includes(faction));
    if (subject && !is(subject, "me")) {
      const inQuestion = free.filter(({ clause }) => clause.role === "asked");
      const owners = factions.filter((faction) => scan.isPossessive(faction) && faction.start < subject.start);
      return [inQuestion, free, this.isPronoun(subject) ? owners : []].find((found) => found.length) ?? [];
    }
    if (declared.length) return [...declared];
    const tags = free.filter((faction) => this.isLabel(faction) && this.playerOf(faction) === undefined);
    if (tags.length || subject) return tags;
    return free.length
      ? free
      : factions.filter((faction) => scan.isPossessive(faction) || /^(by|to)$/.test(scan.governingWord(faction)));
  }

  private isActor(mention: Mention): boolean {
    const { scan } = this;
    if (is(mention, "me"))
      return (
        !WORDS.givingTo.has(scan.word(mention.start - 1)) ||
        (mention.clause.role === "asked" && !/^(to|from|on)$/.test(scan.word(mention.start - 1)))
      );
    if (this.standsForThings(mention) || scan.isPossessive(mention) || mention.negated) return false;
    if (!is(mention, "faction", "them", "neighbor")) return this.isPlayerName(mention);
    const at = scan.governorAt(mention);
    const describes =
      is(scan.at(mention.end), "tech", "factionTech", "unitUpgrade", "note", "leader", "alliance") ||
      is(scan.at(mention.start - 1), "captured");
    const company =
      scan.word(at) === "with" &&
      at > mention.clause.start &&
      !is(scan.at(at - 1), "technology") &&
      scan.word(at - 1) !== "playing";
    return (
      !describes &&
      !company &&
      (WORDS.turningInto.has(scan.word(at - 1)) || this.saysPlaying(at) || !WORDS.aboutPlayer.has(scan.word(at)))
    );
  }

  /** The "as" of "as Sol", or the "on" of "I'm on Sol". */
  private saysPlaying(at: number): boolean {
    const { scan } = this;
    const isPlayer = is(scan.at(at - 2), "me", "them", "neighbor", "name") || scan.isSubjectName(at - 2);
    const isOn =
      scan.word(at) === "on" && (is(scan.at(at - 1), "them") || (isPlayer && /^(am|is|are)$/.test(scan.word(at - 1))));
    return isOn || WORDS.playingAs.has(scan.word(at));
  }

  /** "Can I use them?", "both of them", "are they enough?" */
  private standsForThings({ start, end }: Mention): boolean {
    const { scan } = this;
    if (scan.word(start) === "they") return is(scan.at(end), "enough");
    return (
      scan.word(start) === "them" &&
      (is(scan.at(start - 1), "exhaust", "spend", "count", "multiple") || /^(use|using|of)$/.test(scan.word(start - 1)))
    );
  }

  private isPlayerName(mention: Mention): boolean {
    const { scan } = this;
    if (!is(mention, "name") || mention.end - mention.start > 1) return false;
    const next = scan.word(mention.end);
    const asks =
      /^(can|could|may|is)$/.test(scan.word(mention.start - 1)) &&
      is(scan.at(mention.end), "research", "get", "gain", "can");
    const plays = scan.reading.find("faction", { after: mention }).some((own) => this.playerOf(own) === mention.start);
    const known = scan.mentions.some((other) => other !== mention && other.text === mention.text);
    const isPerson = known || scan.words.some((word, at) => at > mention.start && /^s?he$/.test(word));
    return (asks && isPerson) || plays || WORDS.doneByPlayer.has(next);
  }

  /** "I'm Sol", "playing as Sol", "Sol here", "I've flipped to the Obsidian". */
  private isSpeakers(faction: Mention): boolean {
    const { scan } = this;
    if (scan.isPossessive(faction) || this.playerOf(faction) !== undefined) return false;
    const at = scan.governorAt(faction);
    const next = scan.word(faction.end + Number(scan.word(faction.end) === "player"));
    const says = scan.words.slice(faction.end, faction.end + 4).join(" ");
    if (/^is (my faction|(what|who) i (am|play))/.test(says)) return true;
    if (next === "here" || (WORDS.turningInto.has(scan.word(at - 1)) && scan.lead(faction).includes("i"))) return true;
    if (/^(is|are)$/.test(scan.word(at))) return /^(faction|we|you)$/.test(scan.word(at - 1));
    return this.saysPlaying(at);
  }

  /** Where the other player is named, in "my neighbor is Sol" or "Bo (Sol)". */
  private playerOf(faction: Mention): number | undefined {
    const { scan } = this;
    let at = scan.governorAt(faction);
    const linked = at;
    while (this.saysPlaying(at) || /^(who|\()$/.test(scan.word(at))) at--;
    const player = is(scan.at(at), "them", "neighbor", "name") || scan.isSubjectName(at);
    return player && at < linked ? at : undefined;
  }

  /** "New to Nekro, can I ...?": a faction that is given no part in the story may be the speaker's. */
  private hasNoPart(faction: Mention): boolean {
    const { scan } = this;
    const next = scan.mentions.find(({ start }) => start >= faction.end);
    const rest = scan.words.slice(faction.end, faction.clause.end);
    const doesSomething =
      rest.some((word) => WORDS.having.has(word) || WORDS.auxiliary.has(word) || WORDS.doneByPlayer.has(word)) ||
      (next?.clause === faction.clause && !is(next, "talk", "start") && !/ing$/.test(rest[0] ?? "")) ||
      /(ed|[^i]s)$/.test(rest[0] ?? "");
    const isOpposite = WORDS.otherParty.has(scan.governingWord(faction)) || this.playerOf(faction) !== undefined;
    const isAlone = !scan.mentions.some(
      (own) => own.clause === faction.clause && own.start < faction.start && !is(own, "me", "talk", "get", "ordinal"),
    );
    return faction.clause.role === "stated" && isAlone && !doesSomething && !isOpposite && !scan.isPossessive(faction);
  }

  private isLabel(faction: Mention): boolean {
    const { scan } = this;
    const at = faction.end + Number(scan.word(faction.end) === "player");
    if (scan.word(at) === "and" && is(scan.at(at + 1), "faction", "me")) return false;
    return (
      at === scan.words.length ||
      WORDS.afterLabel.has(scan.word(at)) ||
      is(scan.at(at), "technology", "planet", "number", "Breakthrough", "Commander", "start", "talk")
    );
  }
}
