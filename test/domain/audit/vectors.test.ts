// The test vectors of docs/audit.md, held both to the code and to Node's own hashes.
import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditExport } from '../../../domain/audit/export.ts';
import { draw, puzzleCommitment, seedCommitment } from '../../../domain/model/secrets.ts';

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
  expect(rows.map(([, text]) => text.split(':')[0])).toEqual(['spin', 'spin', 'tile', 'prize', 'finalist']);
  for (const [, text, size, mac, index] of rows) {
    expect(createHmac('sha256', Buffer.from(seed, 'hex')).update(text).digest('hex')).toBe(mac);
    expect(draw(seed, text, Number(size))).toBe(Number(index));
  }
});
