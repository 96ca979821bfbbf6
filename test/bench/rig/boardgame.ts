// boardgame.io's server in a process of its own, and its own client.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { programPath, startChild } from './child.ts';
import { PHRASES } from './games.ts';

const require = createRequire(import.meta.url);
const PROGRAM = join(import.meta.dirname, '../rivals/boardgame.cjs');

export async function startBoardgame() {
  const dir = mkdtempSync(join(tmpdir(), 'fairwheel-bench-'));
  const child = startChild(PROGRAM, [dir], {
    env: { NODE_ENV: 'production' },
    execArgv: ['--require', programPath('usage.cjs')],
  });
  return {
    url: await child.next(),
    troubles: [],
    usage: () => child.ask('usage'),
    async close() {
      await child.close();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** A game with one player connected. Each `move` resolves when the server's new state has arrived. */
export async function boardgameTable(server, n) {
  const [{ Client, LobbyClient }, { SocketIO }] = [require('boardgame.io/client'), require('boardgame.io/multiplayer')];
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch('wheel', { numPlayers: 2, setupData: PHRASES[n % PHRASES.length] });
  const { playerCredentials: credentials } = await lobby.joinMatch('wheel', matchID, {
    playerID: '0',
    playerName: 'Ada',
  });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({
    game: require(PROGRAM).game,
    multiplayer,
    matchID,
    playerID: '0',
    credentials,
    debug: false,
  });
  let [wanted, arrived] = [0, () => {}];
  client.subscribe((state) => state?._stateID >= wanted && arrived());
  const after = (act) =>
    new Promise((resolve) => {
      arrived = resolve;
      act();
    });
  await after(() => client.start());
  return {
    move: () => after(() => (++wanted % 2 ? client.moves.spin() : client.moves.guess('TNSRHLDCMP'[(wanted / 2) % 10]))),
    leave: () => client.stop(),
  };
}
