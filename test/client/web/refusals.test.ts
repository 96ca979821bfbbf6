import { expect, test } from 'vitest';
import { FairwheelError } from '../../../client/sdk/errors.ts';
import { explain, learnRefusals } from '../../../client/web/explain.ts';
import { HOSTING } from '../../../client/words/refusals/hosting.ts';
import { PLAYING } from '../../../client/words/refusals/playing.ts';
import { REASONS } from '../../../domain/reasons.ts';
import { refuse } from '../../../domain/refusal.ts';
import { LANGUAGES, OWN_LANGUAGE } from '../../../domain/text/alphabets.ts';
import { UNPLAYABLE, whyUnplayable } from '../../../puzzles/unplayable.ts';

learnRefusals(HOSTING);

/** Only a program meets these, or the sentence for their code says all that a person needs. */
const SAID_BY_CODE = `
  body-not-json body-not-object bad-idempotency-key missing-field unknown-field fields-clash not-a-rule
  rule-too-new language-too-new alphabet-too-new alphabet-without-puzzles buzz-without-seat accept-without-seat
  user-on-team spins-not-shared needs-live not-with-live one-live-clock one-of-two bank-without-schedule
  needs-field series-has-no-strangers not-in-series bad-list-id not-a-puzzle-index needs-game-token needs-operator-key token-unseated
  only-without-token only-players only-host only-players-or-host only-seated only-players-leave
  ref-without-invitation not-in-an-entry bot-entropy no-such-route no-such-file no-such-version no-such-previous
  others-seat not-live no-such-puzzle practice-needs-series previous-log-full stale-version not-due
  numeral-too-new also-too-new key-reused busy database-down
`
  .trim()
  .split(/\s+/);

const ALL = Object.entries(REASONS).flatMap(([code, reasons]) =>
  Object.keys(reasons).map((reason) => [code, reason] as const),
);

test('every reason has words of its own, or is listed as needing none', () => {
  const unworded = ALL.map(([, reason]) => reason).filter((reason) => !(reason in PLAYING || reason in HOSTING));
  expect(unworded.sort()).toEqual(SAID_BY_CODE.toSorted());
});

test("no refusal is said in the server's words", () => {
  for (const [code, reason] of [...ALL, ['newer', 'newer']]) {
    const error = new FairwheelError(code, 'SERVER', { reason, values: { language: 'de', fits: 'pl' } });
    expect(explain(error), reason).toMatch(/^(?!.*SERVER).{8}/);
  }
});

test.each([
  [45, 'Wait 45 seconds.'],
  [91, 'Wait 2 minutes.'],
  [5_401, 'Wait 2 hours.'],
])('a limit with %d seconds to go says: %s', (seconds, words) => {
  expect(explain(refuse('too-many-memberCodes', { seconds }))).toBe(
    `Too many wrong codes have come from your network. ${words}`,
  );
});

test('in English, an unplayable puzzle is explained as the API explains it', () => {
  for (const reason of Object.keys(UNPLAYABLE))
    for (const language of [...LANGUAGES, OWN_LANGUAGE])
      for (const part of ['answer', 'category', 'clue']) {
        const values = { language, part, fits: 'pl', letters: 9, most: 80, count: 7, guesses: 5 };
        const refusal = Reflect.apply(refuse, null, [reason, values]);
        expect(whyUnplayable(refusal)).toBe(refusal.detail);
      }
});

test('a limit that the page does not know still says how long to wait', () => {
  expect(explain(new FairwheelError('rate-limited', 'SERVER', { retryAfter: 600 }))).toMatch(/Wait 10 minutes\.$/);
});
