import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { GameHandle } from '../../client/sdk/handle.ts';
import { Fairwheel } from '../../client/sdk/index.ts';
import { EVENTS } from '../../domain/model/events.ts';
import { PROBLEMS } from '../../functions/api/problems.ts';
import { routeKey } from '../../functions/api/route.ts';
import { routes } from '../../functions/api/routes.ts';
import { expectApiExamples } from '../support/api-examples.ts';
import { apiAt, classicGame } from '../support/http.ts';
import { exampleIn } from '../support/manual.ts';
import { run } from '../support/run.ts';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.close());
const api = apiAt(server.url);

const listed = (fields) => fields.map(([name, isOptional]) => (isOptional ? `\`[${name}]\`` : `\`${name}\``)).sort();

describe('docs/api.md', () => {
  const page = readFileSync('docs/api.md', 'utf8');
  const rows = page.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const rowOf = (name) => rows.find(([first]) => first === `\`${name}\``) ?? expect.fail(`${name} has no row.`);
  const fieldsIn = (cell) => (cell === '' ? [] : cell.split(', ').sort());

  test('has every route, with its token and fields', () => {
    for (const [name, route] of Object.entries(routes)) {
      const [, token, body] = rowOf(routeKey(route));
      if (route.method === 'GET') continue;
      const { expectedVersion: _, ...all } = route.input.entries;
      const fields = Object.fromEntries(Object.entries(all).filter(([, { wrapped }]) => wrapped?.type !== 'unknown'));
      const tokens = route.who.includes('anyone')
        ? []
        : route.who.flatMap((role) => ({ player: 'seat', host: 'host' })[role] ?? []);
      expect(token, name).toBe(tokens.join(' or ') || 'none');
      if (name === 'create') Object.keys(fields).forEach(rowOf);
      else
        expect(fieldsIn(body)).toEqual(
          listed(Object.entries(fields).map(([key, { type }]) => [key, type === 'optional'])),
        );
    }
  });

  test('has every event, with its fields', () => {
    for (const [type, { fields }] of Object.entries(EVENTS)) {
      expect(fieldsIn(rowOf(type)[1])).toEqual(
        listed(Object.entries(fields).map(([key, { type }]) => [key, type === 'optional'])),
      );
    }
  });

  test('has every error, with its status', () => {
    for (const [code, [status]] of Object.entries(PROBLEMS)) expect(rowOf(code)[1]).toBe(String(status));
  });

  test('has every field of a game', async () => {
    const section = page.slice(page.indexOf('## The game'), page.indexOf('## Events'));
    const { game } = await api.create(classicGame());
    for (const field of Object.keys(game)) expect(section).toMatch(new RegExp(`^\\| [^|]*\`${field}\``, 'm'));
  });

  test('has examples that happen as it says', () => expectApiExamples(page, server.url));
});

// Inside the checkout, `fairwheel/client` is the package's own built export.
test.each([
  'docs/sdk.md',
  'docs/tutorial.md',
  'docs/challenges.md',
  'docs/live.md',
  'docs/series.md',
  'docs/accounts.md',
  'docs/library.md',
])('%s has a program that prints what it says', async (file) => {
  const { program, promised } = exampleIn(file, server.url);
  expect(await run('.', process.execPath, ['--input-type=module', '-e', program])).toBe(promised);
});

describe('docs/sdk.md', () => {
  const page = readFileSync('docs/sdk.md', 'utf8');

  test('names every method', () => {
    for (const { prototype } of [Fairwheel, GameHandle]) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
        if (value && name !== 'constructor') expect(page).toContain(`\`${name}(`);
      }
    }
  });
});
