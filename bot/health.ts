import { once } from "node:events";
import { createServer } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { Failure, messageOf } from "../base/failure.js";
import type { Database } from "../storage/database.js";
import type { Connection } from "./gateway/connection.js";
import type { Answerer } from "./interactions/answerer.js";

interface Watched {
  connection: Connection;
  answerer: Answerer;
  database: Database;
}

function metricsOf({ connection, answerer }: Watched): Registry {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge("tablejudge_shards", "Shards that this process runs", () => connection.status.shards);
  gauge("tablejudge_shards_connected", "Shards that are connected", () => connection.status.connected);
  gauge("tablejudge_servers", "Servers on those shards", () => connection.status.servers);
  gauge("tablejudge_interactions_in_flight", "Interactions being answered", () => answerer.busyWith);
  const count = new Counter({
    name: "tablejudge_interactions_total",
    help: "Interactions handled",
    labelNames: ["kind", "command", "outcome"],
    registers,
  });
  const duration = new Histogram({
    name: "tablejudge_interaction_seconds",
    help: "From an interaction's arrival until Discord took the whole answer",
    labelNames: ["kind"],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10, 60],
    registers,
  });
  answerer.onHandled = ({ kind, command, outcome, ms }) => {
    count.inc({ kind, command, outcome });
    duration.observe({ kind }, ms / 1000);
  };
  return register;
}

function isReadable(database: Database): boolean {
  try {
    database.get("SELECT 1 FROM documents LIMIT 1");
    return true;
  } catch {
    return false;
  }
}

/** Serves /healthz and /metrics, and gives the function that stops doing so. */
export async function serveHealth(
  { port, host }: { port: number; host: string },
  watched: Watched,
): Promise<() => void> {
  const metrics = metricsOf(watched);
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/metrics") {
      response.writeHead(200, { "content-type": metrics.contentType }).end(await metrics.metrics());
    } else if (path === "/healthz") {
      const { status } = watched.connection;
      const database = isReadable(watched.database);
      const ok = database && status.shards > 0 && status.connected === status.shards;
      response.writeHead(ok ? 200 : 503, { "content-type": "application/json" });
      response.end(JSON.stringify({ ok, database, ...status }));
    } else response.writeHead(404).end();
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (thrown) {
    throw new Failure(
      "settings",
      `Cannot open the health port: ${messageOf(thrown)}. Set another TABLEJUDGE_HEALTH_PORT.`,
    );
  }
  return () => server.close().closeAllConnections();
}
