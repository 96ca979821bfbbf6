import { expect, test } from 'vitest';
import { describeVerdict } from '../../../client/words/verdict.ts';
import { verdictLines } from '../../../client/words/verdict-sections.ts';
import { audit, examine } from '../../../domain/audit/audit.ts';
import { receiptOf } from '../../../domain/model/chain.ts';
import { edited, rehashed } from '../../support/forgery.ts';
import { classic, count, given, guess, ruling, send, solved } from '../../support/given.ts';
import { HOST } from '../../support/table.ts';

const { commits } = given(
  classic('STAR WARS', { wheel: [700] }),
  ...[
    send({ type: 'spin' }, HOST),
    guess('s'),
    ruling('adjust', { seat: 0, amount: -100, reason: 'a slip' }),
    solved(),
  ],
).table;
const { gameId } = commits[0];

test('a sound game is told with its result, and with what it can still hide', () => {
  expect(verdictLines(examine(commits, { receipts: [receiptOf(commits[2])] })).join('\n')).toBe(
    `Sound. The rules, the hashes and the commitments hold in the 5 commits of the classic game ${gameId}.

Signature
  Not signed, so anybody could have written this log.

Result
  Ada won with $1,300.
  Ben ended with $0.

Allowed by the rules, and worth knowing
  The host supplied the puzzles, and so knew the answers.
  The host held the players' tokens, and could move as any of them.
  Commit 4: the host took $100 from Ada's bank: "a slip".
  The host made 1 move for Ada (commit 2).
  1 spin for Ada had no entropy, so the server could foresee it (commit 2).

Receipts
  1 receipt matched: nothing up to commit 3 was altered.
  This log ends at 5:${commits[4].hash}`,
  );
});

test('a game without money names no amount, and one that was stopped says so', () => {
  expect(verdictLines(examine(given(count('A'), guess('a')).table.commits))).toContain('  Ada won.');
  const stopped = verdictLines(examine(given(count('A'), ruling('end')).table.commits));
  expect(stopped.slice(6, 8)).toEqual(['  The host ends the game.', '  Nobody won.']);
});

test('an unfinished game says what is sealed, and which request unseals it', () => {
  const text = verdictLines(examine(commits.slice(0, 4))).join('\n');
  expect(text).toMatch(/^Unfinished\..*The seed, so 1 draw cannot be checked yet.*The puzzle in play/s);
  expect(text).toContain(`POST /games/${gameId}/host/end`);
});

test('an unsound log gets no result, and its text cannot steer a terminal', () => {
  const log = edited(commits, 3, ({ events }) => Object.assign(events[0], { letter: '\u009b2J\u202e' }));
  expect(verdictLines(examine(log))).toEqual([
    'Unsound at commit 3. This record is not as it was written: a move was changed, added, taken out or put out of order. It was changed after it was hashed. In LetterGuessed, "letter": expected "S", found "\uFFFD2J\uFFFD".',
  ]);
});

const overpaid = edited(commits, 3, ({ events }) => Object.assign(events[0], { earned: 9000 }));
const reseeded = edited(commits, 5, ({ events }) => Object.assign(events.at(-1), { seed: '0'.repeat(64) }));

test.each([
  ['form', audit(commits.with(2, 'a note')), /is damaged/],
  ['chain', audit(overpaid), /a move was changed/],
  ['receipt', audit(commits.slice(0, 4), { receipts: [receiptOf(commits[4])] }), /rewritten or cut short/],
  ['commitment', audit(rehashed(reseeded)), /sealed when the game began/],
  ['rules', audit(rehashed(overpaid)), /could not have happened/],
])('a fault of %s is told in everyday words, and then exactly', (code, verdict, words) => {
  const { meaning, finding, headline } = describeVerdict(verdict);
  const { version, detail } = verdict.fault;
  expect(verdict.fault.code).toBe(code);
  expect(meaning).toMatch(words);
  expect(meaning).not.toMatch(/hash|commit|seed|salt|"/);
  expect(finding).toBe(`Unsound at commit ${version}. ${detail}`);
  expect(headline).toBe(`Unsound at commit ${version}. ${meaning} ${detail}`);
});
