import type { VNode } from 'preact';
import { fieldsOf, itemsOf } from '../../../domain/audit/loose.ts';
import { viewOf } from '../../../domain/game/view.ts';
import type { GameEvent } from '../../../domain/model/events.ts';
import type { Game } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import { withEntrantName } from '../../words/entrant-name.ts';
import { narrate } from '../../words/narrate.ts';
import { describeVerdict, voucherOf } from '../../words/verdict.ts';
import { nameAt } from '../../words/wording.ts';
import type { Checked } from './check.ts';
import { lastVouched } from './vouched.ts';

const VOUCHERS = {
  trusted: t('Signed by this server.'),
  file: t('Signed by a key that only the file vouches for. Anybody can make such a key.'),
  nobody: t('Not signed, so anybody could have written it.'),
} as const;

/** Green is only for a record that this server signed, or that this browser saw being played. */
export function Banner({ checked }: { readonly checked: Checked }): VNode {
  const { verdict, isOwn, entrant, advice } = checked;
  const { meaning, finding } = describeVerdict(verdict, entrant);
  const voucher = voucherOf(verdict);
  const holds = verdict.fault === null;
  const isBelieved = voucher === 'trusted' || isOwn;
  const vouching =
    isOwn && voucher !== 'trusted'
      ? t('Not signed by this server, but it matches the receipts that this browser kept during play.')
      : VOUCHERS[voucher];
  const story = storyOf(checked);
  const exact = (
    <p lang="en" translate={false}>
      {finding}
    </p>
  );
  return (
    <div class={`verdict ${verdict.status === 'sound' && !isBelieved ? 'unsigned' : verdict.status}`} role="status">
      <h2>{meaning}</h2>
      {holds && (
        <p>
          <b>{vouching}</b>
        </p>
      )}
      {story.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {advice ? (
        <p>{advice}</p>
      ) : verdict.status === 'unreadable' || verdict.status === 'newer' ? (
        exact
      ) : (
        <details>
          <summary>{t('The exact finding')}</summary>
          {exact}
        </details>
      )}
    </div>
  );
}

/** The move that failed, as the record tells it and as the rules do. */
function storyOf({ verdict, expected, log, entrant }: Checked): string[] {
  const [{ fault }, first] = [verdict, lastVouched(verdict) + 1];
  if (!fault?.version) return [];
  const step = fault.version;
  if (first < step) return [t('It goes wrong somewhere from step {first} to step {last}.', { first, last: step })];
  if (expected === undefined) return [t('It goes wrong at step {step}.', { step })];
  const game = viewOf(entrant === null ? expected.state : withEntrantName(expected.state, entrant));
  const { by } = expected.commit;
  const [ours, theirs] = [
    sentences(expected.commit.events, game),
    sentences(itemsOf(fieldsOf(log.commits[fault.version - 1]).events), game),
  ];
  const [byRules, byRecord] = [
    ours.filter((line) => !theirs.includes(line)),
    theirs.filter((line) => !ours.includes(line)),
  ];
  return [
    'seat' in by
      ? t('It goes wrong at step {step}, a move by {name}.', { step, name: nameAt(game, by.seat) })
      : by.role === 'host'
        ? t('It goes wrong at step {step}, a move by the host.', { step })
        : t('It goes wrong at step {step}.', { step }),
    ...(byRecord.length > 0 ? [t('The record says: {sentences}', { sentences: byRecord.join(' ') })] : []),
    ...(byRules.length > 0 ? [t('The rules say: {sentences}', { sentences: byRules.join(' ') })] : []),
  ];
}

/** A forged event may be anything at all, and one that cannot be put into words is passed over. */
function sentences(events: readonly unknown[], game: Game): string[] {
  return events.slice(0, 20).flatMap((event) => {
    try {
      return narrate(event as GameEvent, game)?.slice(0, 300) ?? [];
    } catch {
      return [];
    }
  });
}
