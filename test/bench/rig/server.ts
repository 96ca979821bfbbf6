import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../../infra/bundles.ts';
import { programPath, startChild } from './child.ts';

/** `fairwheel serve` as its users run it, on a scratch folder unless given one. `troubles` has each warning and error that it logs. */
export async function startLocalServer(folder) {
  const data = folder ?? mkdtempSync(join(tmpdir(), 'fairwheel-bench-'));
  const child = startChild(join(packageRoot(), 'dist/cli/fairwheel.js'), ['serve', '--port', '0', '--data', data], {
    execArgv: ['--require', programPath('usage.cjs')],
    stdout: 'pipe',
  });
  const troubles = [];
  const url = await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('end', () => reject(new Error('The local server did not start.')));
    child.stdout.on('data', (text) => {
      troubles.push(...(text.match(/"level":"(WARN|ERROR)".*/g) ?? []));
      const [, address] = /running at (\S+)/.exec(text) ?? [];
      if (address) resolve(address);
    });
  });
  return {
    url,
    troubles,
    usage: () => child.ask('usage'),
    async close() {
      await child.close();
      if (!folder) rmSync(data, { recursive: true, force: true });
    },
  };
}
