// Server processes that share one database, each through a proxy of its own.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { type DatabaseProxy, startDatabaseProxy } from '../../support/database-proxy.ts';
import { type ServeProcess, spawnServer } from '../../support/serve-process.ts';
import { DAMAGED } from './read-side.ts';

export interface Node {
  readonly proxy: DatabaseProxy;
  /** The file that stands for its event bus. */
  readonly events: string;
  /** Null while it is dead. */
  server: ServeProcess | null;
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

export async function startCluster(size: number) {
  const database = await openEmbeddedDatabase();
  /** What no fault excuses: an error in a log, but for the damaged game's, a warning from Node, a process that ends by itself. */
  const complaints: string[] = [];
  const restarts = new Set<Promise<void>>();

  async function start(node: Node) {
    const onLine = (line: string) =>
      line.includes('"level":"ERROR"') && !line.includes(DAMAGED) && complaints.push(line);
    const server = await spawnServer(['--dynamodb', node.proxy.endpoint, '--events', node.events], { onLine });
    node.server = server;
    server.exited.then(() => {
      if (server.stderr() !== '') complaints.push(server.stderr());
      if (node.server === server) complaints.push('A server ended by itself.');
    });
  }

  async function kill(node: Node) {
    const { server } = node;
    node.server = null;
    await server?.kill('SIGKILL');
  }

  const nodes: Node[] = [];
  const folder = mkdtempSync(join(tmpdir(), 'fairwheel-storm-'));
  for (let n = 0; n < size; n++)
    nodes.push({ proxy: await startDatabaseProxy(database), events: join(folder, `${n}.jsonl`), server: null });
  await Promise.all(nodes.map(start));
  const settled = async () => void (await Promise.all(restarts));

  return {
    database,
    nodes,
    complaints,
    /** Resolves when no server is still starting. */
    settled,
    /** kill -9. It resolves once the process is dead, and another starts in its place. */
    async crash(node: Node) {
      const dead = kill(node);
      restarts.add(dead.then(() => start(node)).catch((error) => void complaints.push(String(error))));
      await dead;
    },
    /** Any living server, as a load balancer would choose. */
    async anyUrl(random: (size: number) => number): Promise<string> {
      for (;;) {
        const urls = nodes.flatMap(({ server }) => server?.url ?? []);
        if (urls.length > 0) return urls[random(urls.length)];
        if (complaints.length > 0) throw new Error(complaints.join('\n'));
        await sleep(100);
      }
    },
    async close() {
      await settled();
      await Promise.all(nodes.map(kill));
      await Promise.all(nodes.map(({ proxy }) => proxy.close()));
      await database.close();
      rmSync(folder, { recursive: true });
    },
  };
}
