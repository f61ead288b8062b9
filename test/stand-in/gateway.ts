import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { APPLICATION_ID, shardOf, snowflake, TOKEN } from "./ids.js";
import type { Json } from "./rules.js";

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYABLE = 200;

interface Session {
  id: string;
  shard: [id: number, count: number];
  socket?: WebSocket;
  sequence: number;
  recent: { s: number }[];
}

/** Discord's gateway: identifying, shards, heartbeats, and resuming with a replay of what was missed. */
export class Gateway {
  /** The servers that have added the bot, as GUILD_CREATE describes them. */
  readonly servers = new Map<string, Json>();
  readonly counts = { connections: 0, identifies: 0, resumes: 0 };
  lastConnectedAt = 0;
  /** Closes every new connection with this code. */
  closeWith?: number;
  private sessions: Session[] = [];
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly url: () => string,
  ) {
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket) => {
      this.counts.connections++;
      this.lastConnectedAt = Date.now();
      socket.on("error", () => undefined);
      socket.on("message", (data) => this.hear(socket, JSON.parse(String(data))));
      socket.on("close", (code) => {
        const session = this.sessions.find((known) => known.socket === socket);
        if (session) session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions = this.sessions.filter((known) => known !== session);
      });
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get connectedShards(): number[] {
    return this.sessions.flatMap(({ socket, shard }) => (socket ? shard[0] : [])).sort();
  }

  /** Sends an event on the server's shard. While that shard is away, the event waits for it to resume. */
  dispatch(t: string, d: Json, serverId?: string): void {
    const session = this.sessions.findLast(({ shard }) => shardOf(serverId, shard[1]) === shard[0]);
    if (!session) throw new Error("No bot has connected for that server's shard");
    this.send(session, t, d);
  }

  /** Cuts every connection: with a close code, or as a failing network does. */
  drop(code?: number): void {
    for (const session of this.sessions) {
      if (code) session.socket?.close(code);
      else session.socket?.terminate();
      session.socket = undefined;
    }
  }

  /** Asks every shard to reconnect (opcode 7), or tells it that its session is over (opcode 9). */
  request(op: 7 | 9): void {
    for (const { socket } of this.sessions) socket?.send(JSON.stringify({ op, d: op === 9 ? false : null }));
    if (op === 9) this.sessions = [];
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private send(session: Session, t: string, d: Json): void {
    const packet = { op: 0, t, s: ++session.sequence, d };
    if (session.recent.push(packet) > REPLAYABLE) session.recent.shift();
    session.socket?.send(JSON.stringify(packet));
  }

  private hear(socket: WebSocket, { op, d }: Json): void {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    else if (op !== 2 && op !== 6) return;
    else if (this.closeWith) socket.close(this.closeWith);
    else if (d.token !== TOKEN) socket.close(4004);
    else if (op === 2) this.identify(socket, d);
    else this.resume(socket, d);
  }

  private identify(socket: WebSocket, { intents, shard = [0, 1] }: Json): void {
    this.counts.identifies++;
    if (intents & PRIVILEGED_INTENTS || shard[0] >= shard[1]) {
      socket.close(shard[0] >= shard[1] ? 4010 : 4014);
      return;
    }
    const session: Session = { id: snowflake(), shard, socket, sequence: 0, recent: [] };
    this.sessions.push(session);
    const servers = [...this.servers.values()].filter(({ id }) => shardOf(id, shard[1]) === shard[0]);
    this.send(session, "READY", {
      v: 10,
      user: { id: APPLICATION_ID, username: "tablejudge", discriminator: "0", bot: true },
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url(),
      shard,
    });
    for (const server of servers) this.send(session, "GUILD_CREATE", server);
  }

  private resume(socket: WebSocket, { session_id, seq }: Json): void {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: 9, d: false }));
      return;
    }
    this.counts.resumes++;
    session.socket = socket;
    for (const packet of session.recent) if (packet.s > seq) socket.send(JSON.stringify(packet));
    this.send(session, "RESUMED", {});
  }
}
