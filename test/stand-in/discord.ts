import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { LRUCache } from "lru-cache";
import { Gateway } from "./gateway.js";
import { APPLICATION_ID, snowflake, TOKEN } from "./ids.js";
import { OpenInteraction, Refusal, type Result, refuseIfAny, type Strictness } from "./interaction.js";
import { schemaProblems } from "./openapi.js";
import type { Reply, SentFile } from "./reply.js";
import { commandProblems, type Json, messageProblems } from "./rules.js";

async function bodyOf(request: IncomingMessage): Promise<{ body: Json; files: SentFile[] }> {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return { body: bytes.length ? JSON.parse(String(bytes)) : {}, files: [] };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const files: SentFile[] = [];
  for (const [, part] of form) {
    if (typeof part !== "string") files.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get("payload_json"))), files };
}

/** Discord on loopback: its REST routes, its gateway and its attachment host. */
export class Discord {
  private readonly server = createServer((request, response) => void this.serve(request, response));
  readonly gateway = new Gateway(this.server, () => this.origin.replace("http", "ws"));
  /** Tests share a machine, so by default the deadline only catches an answer that never comes. */
  readonly strictness: Strictness = { deadlineMs: 60_000, openApi: true };
  commands: Json[] = [];
  registrations = 0;
  requests = 0;
  allowsUserInstall = true;
  recommendedShards = 1;
  sessionLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  /** Every request that was turned down, other than by `failNext`. */
  readonly refusals: string[] = [];
  private readonly failures: { route: RegExp; status: number; code: number }[] = [];
  private losing?: RegExp;
  private readonly interactions = new Map<string, OpenInteraction>();
  /** The latest, by their path. A load test posts too many to keep. */
  private readonly messages = new LRUCache<string, { reply: Reply; serverId?: string }>({ max: 500 });
  private readonly attachments = new Map<string, () => Promise<Uint8Array>>();

  static async start(): Promise<Discord> {
    const discord = new Discord();
    // Otherwise a connection that the bot is about to use again may be closed under it.
    discord.server.keepAliveTimeout = 120_000;
    await once(discord.server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return discord;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** The settings that point a bot here. */
  get environment(): Record<string, string> {
    return { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `${this.origin}/api` };
  }

  /** Fails the next request whose method and path match. A 429 asks for a short wait. */
  failNext(route: RegExp, status: number, code = 0): void {
    this.failures.push({ route, status, code });
  }

  /** Carries out the next request that matches, and answers it with a 500 all the same. */
  loseNext(route: RegExp): void {
    this.losing = route;
  }

  /** Gives the address of an attachment. */
  host(name: string, read: () => Promise<Uint8Array>): string {
    const path = `/attachments/${snowflake()}/${encodeURIComponent(name)}`;
    this.attachments.set(path, read);
    return `${this.origin}${path}?ex=ffffffff&hm=signed`;
  }

  /** Delivers an interaction, and waits until it is fully answered. Rejects if its answer is malformed or late. */
  async interact(fields: Json, source?: Reply, permissions?: bigint): Promise<Result> {
    const id = snowflake();
    const payload = { id, token: `token-${id}`, application_id: APPLICATION_ID, version: 1, ...fields };
    const interaction = new OpenInteraction(payload, this.strictness, source, permissions);
    this.interactions.set(payload.token, interaction);
    try {
      this.gateway.dispatch("INTERACTION_CREATE", payload, payload.guild_id);
      const result = await interaction.result;
      const { reply } = result;
      if (reply)
        this.messages.set(`/channels/${payload.channel_id}/messages/${reply.id}`, {
          reply,
          serverId: payload.guild_id,
        });
      return result;
    } finally {
      this.interactions.delete(payload.token);
    }
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0] ?? "";
    const route = `${request.method} ${decodeURIComponent(path).replace("/api/v10", "")}`;
    const json = (status: number, body: Json, headers = {}): void => {
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    };
    try {
      const { body, files } = await bodyOf(request);
      this.requests++;
      const at = this.failures.findIndex((failure) => failure.route.test(route));
      const [failure] = at < 0 ? [] : this.failures.splice(at, 1);
      const attachment = this.attachments.get(path);
      if (failure)
        json(
          failure.status,
          { code: failure.code, message: "Failed on request", retry_after: 0.1 },
          failure.status === 429 ? { "retry-after": "0.1" } : {},
        );
      else if (attachment) response.end(await attachment());
      else {
        const answer = this.answer(route, request.headers.authorization, body, files);
        if (this.losing?.test(route)) {
          this.losing = undefined;
          json(500, { code: 0, message: "Lost on request" });
        } else if (answer && (!route.endsWith("/callback") || request.url?.includes("with_response=true")))
          json(200, answer);
        else response.writeHead(204).end();
      }
    } catch (thrown) {
      const refusal = thrown instanceof Refusal ? thrown : new Refusal(400, 50035, String(thrown));
      this.refusals.push(`${route}: ${refusal.message}`);
      json(refusal.status, { code: refusal.code, message: refusal.message });
    }
  }

  private answer(route: string, authorization: string | undefined, body: Json, files: SentFile[]): Json {
    const [, method, token, rest] = /^(\w+) \/(?:interactions|webhooks)\/\d+\/([^/]+)(.*)$/.exec(route) ?? [];
    if (token) return this.answerInteraction(token, `${method} ${rest}`, body, files);
    if (authorization !== `Bot ${TOKEN}`) throw new Refusal(401, 0, "401: Unauthorized");
    if (route === "GET /gateway/bot") {
      return {
        url: this.origin.replace("http", "ws"),
        shards: this.recommendedShards,
        session_start_limit: this.sessionLimit,
      };
    }
    if (route.startsWith("PATCH /channels/")) return this.editMessage(route.slice("PATCH ".length), body);
    if (route === `PUT /applications/${APPLICATION_ID}/commands`) this.register(body);
    else if (route !== `GET /applications/${APPLICATION_ID}/commands`) throw new Refusal(404, 0, "404: Not Found");
    return this.commands;
  }

  private editMessage(path: string, body: Json): Json {
    const { reply, serverId = "" } = this.messages.get(path) ?? {};
    if (!reply || reply.private || reply.deleted) throw new Refusal(404, 10008, "Unknown Message");
    if (!this.gateway.servers.has(serverId)) throw new Refusal(403, 50001, "Missing Access");
    refuseIfAny(messageProblems(body, []));
    if (this.strictness.openApi) refuseIfAny(schemaProblems("MessageEditRequestPartial", body));
    reply.edit(body, []);
    return { id: reply.id };
  }

  private register(commands: Json[]): void {
    refuseIfAny(commandProblems(commands));
    if (this.strictness.openApi)
      refuseIfAny(commands.flatMap((one) => schemaProblems("ApplicationCommandUpdateRequest", one)));
    if (!this.allowsUserInstall && commands.some((command) => command.integration_types?.includes(1))) {
      refuseIfAny(["the application does not allow user installs"]);
    }
    this.registrations++;
    // Discord gives them back with ids and defaults added, and with what is false left out.
    const kept = JSON.parse(JSON.stringify(commands, (_, value) => (value === false ? undefined : value)));
    const added = { application_id: APPLICATION_ID, description: "", default_member_permissions: null, nsfw: false };
    this.commands = kept.map((command: Json) => ({ id: snowflake(), version: snowflake(), ...added, ...command }));
  }

  private answerInteraction(token: string, action: string, body: Json, files: SentFile[]): Json {
    const interaction = this.interactions.get(token);
    if (!interaction) throw new Refusal(404, 10062, "Unknown interaction");
    try {
      if (action === "POST /callback") {
        interaction.callback(body, files);
        return { resource: { type: body.type, message: { id: interaction.messageId } } };
      }
      if (action === "DELETE /messages/@original") return interaction.deleteOriginal();
      if (action === "PATCH /messages/@original") interaction.editOriginal(body, files);
      else if (action === "POST ") interaction.postFollowUp(body, files);
      else throw new Refusal(404, 0, "404: Not Found");
      return { id: interaction.messageId };
    } catch (thrown) {
      // A bot can recover from a missing permission, a file too large or a retry, so those leave the interaction open.
      if (!(thrown instanceof Refusal && [50013, 40005, 40060].includes(thrown.code)))
        interaction.fail(thrown as Error);
      throw thrown;
    }
  }
}
