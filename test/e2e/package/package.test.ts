// The package as other people get it. It needs the npm registry, and git.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { viewOf } from '../../../domain/game/view.ts';
import { tableNamesFrom } from '../../../infra/aws/outputs.ts';
import { packageRoot } from '../../../infra/bundles.ts';
import { FUNCTIONS } from '../../../infra/manifest.ts';
import { brokenLinksIn, pagesIn } from '../../support/links.ts';
import { randomGame } from '../../support/random-play.ts';
import { run } from '../../support/run.ts';
import { functionNamed, nameOf, readStack, resources } from '../../support/template.ts';
import { gitUrlIn, pinned, projectIn, tarballIn } from './project.ts';

const SDK_GAME = `
  import { Fairwheel } from 'fairwheel/client';
  const client = new Fairwheel({ url: process.argv[2] });
  const { host } = await client.create({ mode: 'count', players: ['Ada'], puzzles: [{ answer: 'Ale' }] });
  const spectator = await client.open(host.id);
  const watcher = await new Promise((resolve) => {
    const each = spectator.watch(() => {}, { onConnection: (state) => state === 'live' && resolve(each) });
  });
  for (const letter of 'ale') await host.guess(letter);
  watcher.stop();
  console.log(host.game.result.answer, (await host.verify()).status);`;

const LIBRARY_GAME = `
  import { Fairwheel } from 'fairwheel/client';
  import { applyCommit, fold, FoldError, resultOf, viewOf } from 'fairwheel/domain';
  import { readList } from 'fairwheel/puzzles';
  const reading = await readList(new TextEncoder().encode('Answer;Clue\\nAle;A drink'), { language: 'en' });
  if (reading.kind !== 'read') throw new Error(reading.message);
  const { puzzles, language } = reading;
  const client = new Fairwheel({ url: process.argv[2] });
  const { host } = await client.create({ mode: 'count', players: ['Ada'], puzzles, language });
  for (const letter of 'ale') await host.guess(letter);
  const commits = await client.history(host.id);
  console.log(viewOf(applyCommit(fold(commits.slice(0, 1)), commits[1])).board, viewOf(fold(commits)).clue);
  console.log(resultOf(commits)?.rounds[0].answer);
  try {
    fold(commits.slice(1));
  } catch (error) {
    if (error instanceof FoldError) console.log(error.code);
  }`;

const CDK_APP = `
  const app = new App({ outdir: process.argv[2] });
  const games = new Fairwheel(new Stack(app, 'School'), 'Games', { createKey: 'a-key-that-is-long-enough', packs: process.argv[3] });
  games.eventsTable.grantReadData(new Role(Stack.of(games), 'Reader', { assumedBy: new AccountRootPrincipal() }));
  app.synth();`;

const CDK_IMPORTS = {
  'aws-cdk-lib': '{ App, Stack }',
  'aws-cdk-lib/aws-iam': '{ AccountRootPrincipal, Role }',
  'fairwheel/cdk': '{ Fairwheel }',
};

const withImports = (line) =>
  Object.entries(CDK_IMPORTS)
    .map(([from, names]) => line(names, from))
    .join('\n') + CDK_APP;
const AS_MODULE = withImports((names, from) => `import ${names} from '${from}';`);
const AS_COMMONJS = withImports((names, from) => `const ${names} = require('${from}');`);

const scratch = mkdtempSync(join(tmpdir(), 'fairwheel-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const fromTarball = projectIn(join(scratch, 'from-tarball'));
const fromGit = projectIn(join(scratch, 'from-git'));
const filesOf = ({ folder }) =>
  readdirSync(join(folder, 'node_modules/fairwheel'), { recursive: true })
    .filter((file) => !file.startsWith('node_modules'))
    .sort();

beforeAll(async () => fromTarball.install(await tarballIn(scratch)));
beforeAll(async () => fromGit.install(await gitUrlIn(mkdtempSync(join(scratch, 'repository-')))));

describe.each([
  ['the tarball', fromTarball],
  ['a git URL', fromGit],
])('installed from %s', (_, project) => {
  it('brings no CDK, no build tool and no source', () => {
    const unwanted = ['aws-cdk-lib', 'constructs', 'cdk-nag', 'esbuild', 'tsx', 'typescript'];
    expect(unwanted.filter((name) => existsSync(join(project.folder, 'node_modules', name)))).toEqual([]);
    expect(filesOf(project).filter((file) => /(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
    expect(filesOf(project)).toEqual(expect.arrayContaining(['CHANGELOG.md', 'LICENSE', 'NOTICE']));
  });

  it('plays in the terminal with no server running', async () => {
    project.write('words.txt', 'Ale\n');
    const printed = await project.fairwheel(
      ['play', 'count', '--players', 'Ada', '--puzzles', 'words.txt'],
      'a\nl\ne\n',
    );
    expect(printed).toMatch(/3 guesses[\s\S]*replay [\da-f]{32}/);
  });

  it('serves the page, passes smoke, and plays a game through the libraries', async () => {
    project.write('game.mjs', SDK_GAME);
    project.write('library.mjs', LIBRARY_GAME);
    await project.whileServing(async (url) => {
      expect((await fetch(url)).headers.get('content-type')).toContain('text/html');
      await project.fairwheel(['smoke', '--url', url]);
      expect(await project.node('game.mjs', url)).toBe('ALE sound\n');
      expect(await project.node('library.mjs', url)).toBe('A__ A drink\nALE\ngap\n');
    });
  });
});

describe('the package', () => {
  const installed = join(fromTarball.folder, 'node_modules/fairwheel');

  it('holds the same files whichever way it came', () => {
    const unhashed = (project) =>
      filesOf(project)
        .map((file) => file.replace(/-[A-Z\d]{8}\./, '.'))
        .sort();
    expect(unhashed(fromGit)).toEqual(unhashed(fromTarball));
  });

  it('holds the whole manual, and all that it links to', () => {
    const pages = pagesIn(packageRoot());
    expect(pages.flatMap((page) => brokenLinksIn(join(installed, page)).map((link) => `${page}: ${link}`))).toEqual([]);
  });

  it('depends on exactly what it imports, and on the LevelDB that it patches under dynalite', async () => {
    const { metafile } = await build({
      entryPoints: ['cli/fairwheel.js', 'client/index.js', 'domain/index.js', 'puzzles/index.js', 'cdk/index.cjs'].map(
        (file) => join(installed, 'dist', file),
      ),
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      outdir: scratch,
      write: false,
      metafile: true,
    });
    const imported = Object.values(metafile.inputs)
      .flatMap(({ imports }) => imports.filter(({ external }) => external))
      .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0])
      .filter((name) => !/^(node:|<)/.test(name) && !builtinModules.includes(name));
    const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const patched = ['level', 'classic-level', 'abstract-level'];
    expect(new Set([...imported, ...patched])).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
  });

  it('gives a browser app the SDK with no AWS code', async () => {
    fromTarball.write(
      'browser.js',
      "import { Fairwheel } from 'fairwheel/client'; globalThis.client = new Fairwheel({ url: '/' });",
    );
    const { metafile, outputFiles } = await build({
      absWorkingDir: fromTarball.folder,
      entryPoints: ['browser.js'],
      bundle: true,
      platform: 'browser',
      format: 'esm',
      write: false,
      metafile: true,
    });
    const packages = Object.keys(metafile.inputs).flatMap(
      (path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
    );
    expect(new Set(packages)).toEqual(
      new Set([
        'fairwheel',
        '@noble/hashes',
        'canonicalize',
        '@noble/curves',
        '@scure/base',
        'jsonc-parser',
        'temporal-polyfill',
        'temporal-utils',
        'valibot',
      ]),
    );
    expect(outputFiles[0].text).toMatch(/idempotency-key/i);
    expect(outputFiles[0].text).not.toMatch(/@aws-sdk|@smithy|amazonaws|x-amz|DynamoDB/i);
  });

  async function browserBundle(contents) {
    const stdin = { contents, resolveDir: fromTarball.folder };
    const options = { bundle: true, platform: 'browser', format: 'iife', globalName: 'library', write: false };
    return (await build({ stdin, ...options })).outputFiles[0].text;
  }

  it.each(['client', 'domain', 'puzzles'])(
    'gives a browser app fairwheel/%s with no parser of messages',
    async (name) => {
      expect(await browserBundle(`export * from 'fairwheel/${name}';`)).not.toContain('EXPECT_ARGUMENT_CLOSING_BRACE');
    },
  );

  it("runs the reducer and the reader with none of Node's globals", async () => {
    const bundle = await browserBundle("export * from 'fairwheel/domain'; export * from 'fairwheel/puzzles';");
    const library = runInNewContext(`${bundle}; library`, { TextEncoder, TextDecoder, atob });
    expect(Object.keys(library).sort()).toEqual(['FoldError', 'applyCommit', 'fold', 'readList', 'resultOf', 'viewOf']);
    const table = randomGame(1);
    expect(library.viewOf(library.fold(table.commits))).toEqual(viewOf(table.state));
    expect((await library.readList('Otter\nBadger')).puzzles).toMatchObject([
      { answer: 'Otter' },
      { answer: 'Badger' },
    ]);
  });
});

describe('with the CDK beside it', () => {
  const project = fromTarball;
  beforeAll(() => project.install(...['aws-cdk-lib', 'constructs', '@types/node'].map(pinned)));

  it.each([
    ['a module', 'app.mjs', AS_MODULE],
    ['CommonJS', 'app.cjs', AS_COMMONJS],
  ])("synthesizes in somebody else's app, in %s", async (_, file, source) => {
    const packs = mkdtempSync(join(scratch, 'packs-'));
    writeFileSync(join(packs, 'rivers.txt'), 'Orinoco\nZambezi\n');
    const outdir = join(scratch, `${file}.out`);
    project.write(file, source);
    await project.node(file, outdir, packs);

    const { template, assets } = readStack(outdir, 'School');
    const lambdas = resources(template, 'Lambda::Function');
    expect(lambdas.map(nameOf)).toEqual(Object.keys(FUNCTIONS).filter((name) => name !== 'publisher'));
    for (const { Code } of lambdas) expect(readdirSync(assets[Code.S3Key])).toContain('index.cjs');
    expect(readFileSync(join(assets[functionNamed(template, 'packs').Code.S3Key], 'packs.json'), 'utf8')).toContain(
      'rivers',
    );
    const outputs = Object.values(template.Outputs).map(({ Description, Value }) => ({
      Description,
      OutputValue: Value.Ref,
    }));
    // The logical ids are pinned here too: a change would replace the tables in other people's stacks.
    expect(tableNamesFrom(outputs)).toEqual({
      events: 'GameseventsD5B5BF96',
      secrets: 'GamessecretsD2E9C47B',
      views: 'Gamesviews93FD48BB',
      records: 'Gamesrecords283C839C',
    });
  });

  /** With `skipLibCheck` off, so that a declaration that does not resolve is an error and not a silent `any`. */
  function typeCheck(module, moduleResolution, files) {
    const compilerOptions = { module, moduleResolution, target: 'es2022', types: ['node'], strict: true, noEmit: true };
    for (const [file, source] of Object.entries(files)) project.write(file, source);
    project.write('tsconfig.json', { compilerOptions, files: Object.keys(files) });
    return run(project.folder, join(packageRoot(), 'node_modules/.bin/tsc'), []);
  }

  const TYPED_GAME = SDK_GAME.replace('new Promise(', "new Promise<import('fairwheel/client').Watcher>(").replace(
    'result.',
    'result?.',
  );

  const TYPED_LIBRARY = `${LIBRARY_GAME}
    import type { Commit, EventOf, Game, GameEvent, GameState, Result } from 'fairwheel/domain';
    import type { ListOptions, Puzzle, Reading } from 'fairwheel/puzzles';
    const state: GameState = fold(commits satisfies Commit[]);
    const spins: EventOf<'Spun'>[] = commits.flatMap(({ events }): readonly GameEvent[] => events).filter((event) => event.type === 'Spun');
    const outcome: [Game, Result | null, Puzzle[]] = [viewOf(state), resultOf(commits), puzzles];
    const again: Reading = await readList('Ale', { separator: 'tab' } satisfies ListOptions);`;

  it.each([
    [
      'nodenext',
      'nodenext',
      { 'game.mts': TYPED_GAME, 'library.mts': TYPED_LIBRARY, 'module.mts': AS_MODULE, 'common.cts': AS_MODULE },
    ],
    ['node16', 'node16', { 'common.cts': AS_MODULE }],
    ['esnext', 'bundler', { 'game.ts': TYPED_GAME, 'library.ts': TYPED_LIBRARY, 'module.ts': AS_MODULE }],
  ])('has types for module %s with resolution %s', async (module, resolution, files) => {
    expect(await typeCheck(module, resolution, files)).toBe('');
  });

  it('has types that catch a mistake', async () => {
    const files = {
      'game.mts': TYPED_GAME.replace("'count'", "'chess'"),
      'library.mts': TYPED_LIBRARY.replace('.board', '.bored').replace("'tab'", "'tub'"),
      'common.cts': AS_MODULE.replace('packs:', 'pack:'),
    };
    await expect(typeCheck('nodenext', 'nodenext', files)).rejects.toThrow(
      /^(?=[\s\S]*"chess")(?=[\s\S]*'pack')(?=[\s\S]*'bored')(?=[\s\S]*"tub")/,
    );
  });
});
