// docs/guides/projection.md, followed from its own files.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../infra/bundles.ts';
import { eventsIn } from '../support/events.ts';
import { blocksOf } from '../support/manual.ts';
import { run } from '../support/run.ts';
import { eventually, scratchFolder, shortLivedServer } from '../support/scratch.ts';
import { readStack, resources } from '../support/template.ts';

/** A reader's folder, with a server and the two games played. The package's own tests install it, so here it is linked. */
async function readersFolder() {
  const cwd = scratchFolder();
  const events = join(cwd, 'events.jsonl');
  const { url } = await shortLivedServer({ events });
  const blocks = blocksOf(readFileSync('docs/guides/projection.md', 'utf8').replaceAll('http://127.0.0.1:4680', url));
  const all = (wanted) => blocks.flatMap(({ kind, text }) => (kind === wanted ? text : []));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageRoot(), join(cwd, 'node_modules/fairwheel'));
  const installed = all('sh').flatMap((text) => /^npm install (\w.*)/m.exec(text)?.[1].split(' ') ?? []);
  for (const name of [...installed, '.bin'])
    symlinkSync(join(packageRoot(), 'node_modules', name), join(cwd, 'node_modules', name));
  for (const [at, file] of ['play', 'projection', 'follow', 'app'].entries())
    writeFileSync(join(cwd, `${file}.mjs`), all('js')[at]);
  const type = (commands, env) => run(cwd, 'bash', ['-euo', 'pipefail', '-c', commands], { env });
  await type('node play.mjs');
  await eventually(() => eventsIn(events).filter((event) => event['detail-type'] === 'game.ended')).toHaveLength(2);
  return { cwd, type, all, installed, events: eventsIn(events) };
}

test('the projection gives its rows once, from the feed in order, reversed or doubled', async () => {
  const { type, all } = await readersFolder();
  const promised = all('text')[0].split('\n');
  for (const feed of ['cat events.jsonl', 'tac events.jsonl', 'cat events.jsonl events.jsonl']) {
    const printed = (await type(`${feed} | node follow.mjs`)).trim().split('\n');
    expect(printed.sort()).toEqual(promised.toSorted());
  }
});

test("its stack synthesizes, with a rule for the publisher's bus and a handler that takes an event", async () => {
  const { cwd, type, all, installed, events } = await readersFolder();
  // Beside a linked Fairwheel, npx takes esbuild to be installed already, and does not fetch it.
  expect(installed).toContain('esbuild');
  await type(`${all('sh').at(-1)}\nnode app.mjs`, { CDK_OUTDIR: 'cdk.out' });
  const { template, assets } = readStack(join(cwd, 'cdk.out'), 'Games');
  const [bus] = resources(template, 'Events::EventBus');
  const lambdas = resources(template, 'Lambda::Function');
  const publisher = lambdas.find(({ Description }) => Description === 'Fairwheel: publisher');
  expect(publisher.Environment.Variables.EVENT_BUS).toEqual({ 'Fn::GetAtt': [bus.id, 'Arn'] });

  const solve = events.find(({ detail }) => detail.types?.includes('SolveAttempted'));
  expect(resources(template, 'Events::Rule').find(({ EventBusName }) => EventBusName)).toMatchObject({
    EventBusName: { Ref: bus.id },
    EventPattern: { source: [solve.source], 'detail-type': [solve['detail-type']] },
  });
  const folder = assets[lambdas.find(({ Handler }) => Handler === 'projection.project').Code.S3Key];
  expect(readdirSync(folder)).toEqual(['projection.js']);
  const call = `require(process.env.FOLDER + '/projection.js').project(JSON.parse(process.env.EVENT))`;
  const env = { FOLDER: folder, EVENT: JSON.stringify(solve) };
  expect(await type(`node -e "${call}.then(([{ board }]) => console.log(board))"`, env)).toBe('P_P__ ____\n');
});
