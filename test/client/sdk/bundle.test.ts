import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { CLASSIC, useRig } from './rig.ts';

const rig = useRig();
const forBrowser = { entryPoints: ['client/sdk/index.ts'], bundle: true, minify: true, write: false };

test("a browser's first load holds no schema, no rule and nothing of Node's or AWS's", async () => {
  const { metafile } = await build({ ...forBrowser, splitting: true, format: 'esm', outdir: 'out', metafile: true });
  const entry = metafile.outputs['out/index.js'];
  const shared = entry.imports
    .filter(({ kind }) => kind === 'import-statement')
    .map(({ path }) => metafile.outputs[path]);
  const first = [entry, ...shared].flatMap(({ inputs }) => Object.keys(inputs));
  expect(first).toContain('client/sdk/watch.ts');
  expect(first.filter((path) => /valibot|decide|evolve|functions\/|audit/.test(path))).toEqual([]);
  expect(Object.keys(metafile.inputs).filter((path) => /\/ws\/|aws/.test(path.split('node_modules')[1] ?? ''))).toEqual(
    [],
  );
});

test('it plays and verifies with only what a page on plain HTTP has', async () => {
  const { outputFiles } = await build({ ...forBrowser, format: 'iife', globalName: 'sdk' });
  const crypto = { getRandomValues: (bytes) => globalThis.crypto.getRandomValues(bytes) };
  const page = { crypto, fetch, URL, AbortController, TextEncoder, TextDecoder, setTimeout, clearTimeout };
  const { Fairwheel } = runInNewContext(`${outputFiles[0].text}; sdk`, page);
  const { host } = await new Fairwheel({ url: rig.server.url }).create(CLASSIC);
  await host.spin();
  await host.end();
  expect((await host.verify()).status).toBe('sound');
});

test("in Node, a listener's error is reported without failing the move, and a stopped watcher lets the process end", async () => {
  const script = `
    import { Fairwheel } from './client/sdk/index.ts';
    process.on('uncaughtException', (error) => console.log(error.message));
    const { host } = await new Fairwheel({ url: '${rig.server.url}' }).create(${JSON.stringify(CLASSIC)});
    const watcher = host.watch(({ game }) => { throw new Error('saw ' + game.version); }, {
      async onConnection(connection) {
        if (connection !== 'live') return;
        await host.pass();
        await host.pass();
        watcher.stop();
      },
    });`;
  const { stdout } = await promisify(execFile)('node', ['--import', 'tsx', '--input-type=module', '-e', script]);
  expect(stdout).toBe('saw 2\nsaw 3\n');
});
