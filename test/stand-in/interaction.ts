import { PLACEHOLDER } from "../../bot/interactions/responder.js";
import { schemaProblems } from "./openapi.js";
import { Reply, type SentFile } from "./reply.js";
import { choiceProblems, type Json, messageProblems, modalProblems } from "./rules.js";

export const EMBED_LINKS = 1n << 14n;
export const ATTACH_FILES = 1n << 15n;

/** The kinds of first answer that each type of interaction takes. */
const ANSWERS: Record<number, number[]> = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };
const SCHEMAS: Record<number, string> = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export function refuseIfAny(problems: string[]): void {
  if (problems.length) throw new Refusal(400, 50035, `Invalid Form Body: ${problems.join("; ")}`);
}

export interface Result {
  /** The message that the caller is left looking at. */
  reply?: Reply;
  modal?: Json;
  choices?: { name: string; value: string }[];
  /** Until the first answer. */
  firstMs: number;
  deferred: boolean;
  requests: number;
}

export interface Strictness {
  /** Discord allows 3,000. */
  deadlineMs: number;
  /** Checks bodies against Discord's description too. */
  openApi: boolean;
}

/** One interaction, as Discord keeps track of it. */
export class OpenInteraction {
  readonly result: Promise<Result>;
  fail: (error: Error) => void = () => undefined;
  private settle: (result: Result) => void = () => undefined;
  private readonly sentAt = performance.now();
  private first?: { type: number; ms: number };
  private requests = 0;
  private original?: Reply;
  private followUp?: Reply;
  private loading = false;

  constructor(
    private readonly payload: Json,
    private readonly strictness: Strictness,
    /** The message whose control was used. */
    private readonly source?: Reply,
    /** What the bot may really do, where that is less than the payload says. */
    private readonly permissions = BigInt(payload.app_permissions),
  ) {
    this.result = new Promise((resolve, reject) => {
      this.settle = resolve;
      this.fail = reject;
    });
  }

  /** Of the message that was last posted for it. */
  get messageId(): string | undefined {
    return (this.followUp ?? this.original)?.id;
  }

  callback(body: Json, files: SentFile[]): void {
    this.requests++;
    const ms = performance.now() - this.sentAt;
    if (this.first) throw new Refusal(400, 40060, "Interaction has already been acknowledged.");
    if (ms > this.strictness.deadlineMs) throw new Refusal(404, 10062, "Unknown interaction");
    const { type, data = {} } = body;
    const updates = type === 6 || type === 7;
    if (!ANSWERS[this.payload.type]?.includes(type) || (updates && !this.source))
      refuseIfAny([`type ${type} does not suit`]);
    this.checkSchema(SCHEMAS[type] ?? "", body);
    if (type === 4 || type === 7) this.checkMessage(data, files);
    if (type === 5 && data.flags & ~64) refuseIfAny(["a defer takes no flag but ephemeral"]);
    if (type === 8) refuseIfAny(choiceProblems(data.choices));
    if (type === 9) refuseIfAny(modalProblems(data));
    this.first = { type, ms };
    this.loading = type === 5;
    this.original = updates ? this.source : type <= 5 ? this.posted(data, files) : undefined;
    if (type === 7) this.original?.edit(data, files);
    if (type !== 5 && type !== 6)
      this.finish({ reply: this.original, choices: data.choices, modal: type === 9 ? data : undefined });
  }

  editOriginal(body: Json, files: SentFile[]): void {
    const original = this.requireOriginal();
    this.checkSchema("IncomingWebhookUpdateRequestPartial", body);
    this.checkMessage(body, files);
    original.edit(body, files);
    this.loading = false;
    if (body.content !== PLACEHOLDER) this.finish({ reply: original });
  }

  deleteOriginal(): void {
    const original = this.requireOriginal();
    original.deleted = true;
    this.finish({ reply: this.followUp ?? original });
  }

  postFollowUp(body: Json, files: SentFile[]): void {
    // It fills a deferred message instead, and keeps that message's audience.
    if (this.loading) {
      this.editOriginal(body, files);
      return;
    }
    const original = this.requireOriginal();
    this.checkSchema("IncomingWebhookRequestPartial", body);
    this.checkMessage(body, files);
    this.followUp = this.posted(body, files);
    if (original.body.content !== PLACEHOLDER) this.finish({ reply: this.followUp });
  }

  private posted(body: Json, files: SentFile[]): Reply {
    return new Reply((this.payload.member ?? this.payload).user.id, body, files);
  }

  private requireOriginal(): Reply {
    this.requests++;
    if (!this.original) throw new Refusal(404, 10015, "Unknown Webhook");
    if (this.original.deleted) throw new Refusal(404, 10008, "Unknown Message");
    return this.original;
  }

  private checkSchema(schema: string, body: Json): void {
    if (this.strictness.openApi) refuseIfAny(schemaProblems(schema, body));
  }

  private checkMessage(body: Json, files: SentFile[]): void {
    const needed = (body.embeds?.length ? EMBED_LINKS : 0n) | (files.length ? ATTACH_FILES : 0n);
    if (needed & ~this.permissions) throw new Refusal(403, 50013, "Missing Permissions");
    if (files.some(({ bytes }) => bytes.length > this.payload.attachment_size_limit)) {
      throw new Refusal(413, 40005, "Request entity too large");
    }
    refuseIfAny(
      messageProblems(
        body,
        files.map(({ name }) => name),
      ),
    );
  }

  private finish(answer: Partial<Result>): void {
    const { type = 0, ms = 0 } = this.first ?? {};
    this.settle({ ...answer, firstMs: ms, deferred: type === 5 || type === 6, requests: this.requests });
  }
}
