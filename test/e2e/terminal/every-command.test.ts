// What holds for every command that `fairwheel --help` lists, so that a new one is held to it too.
import { afterAll, describe, expect, test } from 'vitest';
import { cliSandbox } from '../../support/cli.ts';
import { refusingUrl } from '../../support/refusing-url.ts';
import { startServer } from '../../support/server.ts';

const { run } = cliSandbox();

async function commandsUnder(path) {
  const { out: help } = await run([...path, '--help']);
  const listed = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '';
  const names = Array.from(listed.matchAll(/^ {2}(?!help)([\w-]+)/gm), ([, name]) => name);
  const below = await Promise.all(names.map((name) => commandsUnder([...path, name])));
  const takesArgument = /^Usage: .* (<.+>|\[(?!options|command|mode).+\])$/m.test(help);
  return [{ name: ['fairwheel', ...path].join(' '), path, help, takesArgument }, ...below.flat()];
}

const commands = await commandsUnder([]);
const server = await startServer();
const closedUrl = await refusingUrl();
afterAll(() => server.close());

function expectOneLine({ status, err }, cause) {
  expect(err).toMatch(/^fairwheel: .+\n$/);
  expect(err).toMatch(cause);
  expect(status).toBeGreaterThan(0);
}

test('the list was found', () => {
  expect(commands.map(({ path }) => path.join(' '))).toEqual(
    expect.arrayContaining(['play', 'host', 'join', 'watch', 'serve', 'admin games']),
  );
});

describe.each(commands)('$name', ({ name, path, help, takesArgument }) => {
  const unknownId = '0'.repeat(32);
  const count = /^Usage: .* <most>$/m.test(help) ? ['5'] : [];
  const args = takesArgument ? [...path, unknownId, ...count] : path;
  const takesUrl = /^ +--url /m.test(help);

  test('has an example in its help', () => {
    expect(help).toMatch(new RegExp(`^Examples?:\\n(.*\\n)*? +.*${name}`, 'm'));
  });

  test('is described in a sentence', () => {
    expect(help.split('\n\n')[1]).toMatch(/^[A-Z].*\.$/s);
  });

  test('names a wrong flag', async () => {
    const required = takesUrl ? ['--url', closedUrl] : [];
    expectOneLine(await run([...args, ...required, '--no-such-flag']), /--no-such-flag/);
  });

  if (takesUrl)
    test('names a URL that cannot be reached', async () => {
      const title = help.includes('--title') ? ['--title', 'Week 3'] : [];
      const env = { FAIRWHEEL_OPERATOR_KEY: 'an-operator-key-for-tests' };
      expectOneLine(await run([...args, ...title, '--url', closedUrl], ['count'], { env }), closedUrl);
    });

  if (takesUrl && takesArgument)
    test.each([unknownId, 'QQQQQQ'])('says that there is no game %s', async (unknown) => {
      expectOneLine(
        await run([...path, unknown, ...count, '--url', server.url]),
        /no game|no challenge|no series|no file|not a game's id/i,
      );
    });
});
