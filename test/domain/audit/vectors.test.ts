// The test vectors of docs/audit.md, held both to the code and to Node's own hashes.

import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { calculateJwkThumbprint, compactVerify, importJWK } from 'jose';
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { auditExport, readExport } from '../../../domain/audit/export.ts';
import { orderFor } from '../../../domain/challenge/entry.ts';
import { digestWith, EMPTY_DIGEST, nameHashOf } from '../../../domain/challenge/seal.ts';
import { editionOf } from '../../../domain/model/editions.ts';
import { draw, puzzleCommitment, seedCommitment } from '../../../domain/model/secrets.ts';
import { classic, given, pass, send } from '../../support/given.ts';

const page = readFileSync(new URL('../../../docs/audit.md', import.meta.url), 'utf8');
const [, game] = /```jsonl\n(.*?)\n```/s.exec(page);
const [, seed, ofSeed] = /^\| Seed \| `(\w+)` \| `(\w+)`/m.exec(page);
const sha256 = (data) => createHash('sha256').update(data).digest('hex');

test('the game is sound, and each line less its hash is the text that is hashed', () => {
  expect(auditExport(game)).toMatchObject({ status: 'sound', checked: { version: 4 } });
  for (const line of game.split('\n')) expect(sha256(line.replace(/,"hash":"\w+"/, ''))).toBe(JSON.parse(line).hash);
});

test('the commitments', () => {
  const [, salt, answer, ofPuzzle] = /^\| Puzzle \| `(\w+):(.+?)` \| `(\w+)`/m.exec(page);
  expect([seedCommitment(seed), sha256(Buffer.from(seed, 'hex'))]).toEqual([ofSeed, ofSeed]);
  expect([puzzleCommitment({ salt, answer }), sha256(`${salt}:${answer}`)]).toEqual([ofPuzzle, ofPuzzle]);
});

test('the draws', () => {
  const rows = [...page.matchAll(/^\| `(.+)` \| (\d+) \| `(\w{64})` \| (\d+) \|$/gm)];
  expect(rows.map(([, text]) => text.split(':')[0])).toEqual([
    'spin',
    'spin',
    'tile',
    'prize',
    'finalist',
    'spin',
    'tile',
  ]);
  for (const [, text, size, mac, index] of rows) {
    expect(createHmac('sha256', Buffer.from(seed, 'hex')).update(text).digest('hex')).toBe(mac);
    expect(draw(seed, text, Number(size))).toBe(Number(index));
  }
});

describe('in rules version 2', () => {
  const vector = (name) =>
    page
      .split('\n')
      .find((line) => line.startsWith(`| ${name}`))
      .match(/`[^`]+`/g)
      .map((cell) => cell.slice(1, -1));

  test('the commitment to other answers', () => {
    const [, text, , hash] = vector('Puzzle with');
    const [salt, answer, ...also] = text.split(/[:⏎]/);
    expect([puzzleCommitment({ salt, answer, also }), sha256(text.replace('⏎', '\n'))]).toEqual([hash, hash]);
  });

  test('what tiles are drawn from', () => {
    const spins = ['lucky', '', 'again'].flatMap((entropy) => [send({ type: 'spin', entropy }), pass()]);
    const { state } = given(
      classic(
        ['A', 'B', 'C', 'BCD'].map((word) => `${word}X`),
        { rounds: 4 },
        { players: ['Ada'], rulesVersion: 2 },
      ),
      spins,
    ).table;
    expect(state.entropy).toBe(vector('`mix`, after `again`').at(-1));
    const [text, hash] = vector('`<from>`, then').slice(-2);
    expect([editionOf(state).drawnFrom(state), sha256(text)]).toEqual([hash, hash]);
  });

  test('the text of a shared spin', () => {
    const table = classic(
      'OTTER',
      { spins: 'shared', wheel: Array.from({ length: 72 }, (_, n) => n + 1) },
      { rulesVersion: 2 },
    );
    const [commitment] = table.commits[0].events[0].puzzleCommitments;
    expect(table.send({ type: 'spin', entropy: 'x' }).events[0].index).toBe(
      table.secrets.draw(`spin:${commitment}:1`, 72),
    );
  });
});

describe('signatures and challenges', () => {
  const pages = page + readFileSync('docs/challenges.md', 'utf8');
  const vector = (name) => new RegExp(`^\\| ${name}.*\`([^\`]+)\` \\|$`, 'm').exec(pages)[1];
  const entrantId = '0123456789abcdef';
  const { commits } = readExport(game);
  const { gameId, version, hash } = commits.at(-1);

  test("the receipt is the game's, by jose and by the audit", async () => {
    const jwk = { kty: 'OKP', crv: 'Ed25519', x: vector('`x`') };
    const signature = vector('`signature`');
    const { protectedHeader } = await compactVerify(signature, await importJWK(jwk, 'EdDSA'));
    expect([protectedHeader.kid, await calculateJwkThumbprint(jwk)]).toEqual([vector('`kid`'), vector('`kid`')]);
    const verdict = audit(commits, { supplied: { receipt: { version, hash, signature } }, trust: { keys: [jwk] } });
    expect(verdict.signed).toEqual({ kid: vector('`kid`'), version, trusted: true });
  });

  test("a seal's digest", () => {
    const byHand = sha256(`${sha256('')}:${entrantId}:${gameId}:${version}:${hash}`);
    const made = digestWith(EMPTY_DIGEST, { entrantId, gameId, receipt: { version, hash } });
    expect([byHand, made]).toEqual(Array(2).fill(vector('`digest` of that')));
  });

  test("a name's hash, and the digest with it and without", () => {
    const [, name, salt] = /^\| `nameHash` of `(.+?)`, with the salt `(\w+)`/m.exec(pages);
    const nameHash = vector('`nameHash` of');
    expect([sha256(`${salt}:${name}`), nameHashOf({ name, salt })]).toEqual([nameHash, nameHash]);
    for (const [row, sealed] of [
      ['`digest` with that name', nameHash],
      ['`digest` with a name that was erased', null],
    ]) {
      const byHand = sha256(`${sha256('')}:${entrantId}:${gameId}:${version}:${hash}:${sealed ?? ''}`);
      const made = digestWith(EMPTY_DIGEST, { entrantId, gameId, receipt: { version, hash }, nameHash: sealed });
      expect([byHand, made]).toEqual(Array(2).fill(vector(row)));
    }
  });

  test('a shuffled order', () => {
    const left = [0, 1, 2, 3, 4];
    const terms = { order: 'shuffled', rules: { rounds: 3 }, puzzleCommitments: [...left] };
    const byHand = [1, 2, 3].flatMap((n) => left.splice(draw(seed, `order:${entrantId}:${n}`, left.length), 1));
    expect([byHand, orderFor(terms, seed, entrantId)].map((order) => order.join(', '))).toEqual(
      Array(2).fill(vector('The first three')),
    );
  });
});
