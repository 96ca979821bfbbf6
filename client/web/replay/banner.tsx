import type { VNode } from 'preact';
import { fieldsOf, itemsOf } from '../../../domain/audit/loose.ts';
import { viewOf } from '../../../domain/game/view.ts';
import type { GameEvent } from '../../../domain/model/events.ts';
import type { Game } from '../../../domain/model/view.ts';
import { withEntrantName } from '../../words/entrant-name.ts';
import { senderOf } from '../../words/history.ts';
import { narrate } from '../../words/narrate.ts';
import { describeVerdict, voucherOf } from '../../words/verdict.ts';
import type { Checked } from './check.ts';
import { lastVouched } from './vouched.ts';

const VOUCHERS = {
  trusted: 'Signed by this server.',
  file: 'Signed by a key that only the file vouches for. Anybody can make such a key.',
  nobody: 'Not signed, so anybody could have written it.',
} as const;

/** Green is only for a record that this server signed, or that this browser saw being played. */
export function Banner({ checked }: { readonly checked: Checked }): VNode {
  const { verdict, isOwn, entrant } = checked;
  const { meaning, finding } = describeVerdict(verdict, entrant);
  const voucher = voucherOf(verdict);
  const holds = verdict.fault === null;
  const isBelieved = voucher === 'trusted' || isOwn;
  const vouching =
    isOwn && voucher !== 'trusted'
      ? 'Not signed by this server, but it matches the receipts that this browser kept during play.'
      : VOUCHERS[voucher];
  const story = storyOf(checked);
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
      {verdict.status === 'unreadable' || verdict.status === 'newer' ? (
        <p>{finding}</p>
      ) : (
        <details>
          <summary>The exact finding</summary>
          <p>{finding}</p>
        </details>
      )}
    </div>
  );
}

/** The move that failed, as the record tells it and as the rules do. */
function storyOf({ verdict, expected, log, entrant }: Checked): string[] {
  const [{ fault }, first] = [verdict, lastVouched(verdict) + 1];
  if (!fault?.version) return [];
  if (first < fault.version) return [`It goes wrong somewhere from step ${first} to step ${fault.version}.`];
  if (expected === undefined) return [`It goes wrong at step ${fault.version}.`];
  const game = viewOf(entrant === null ? expected.state : withEntrantName(expected.state, entrant));
  const sender = senderOf(expected.commit, game);
  const [ours, theirs] = [
    sentences(expected.commit.events, game),
    sentences(itemsOf(fieldsOf(log.commits[fault.version - 1]).events), game),
  ];
  const [byRules, byRecord] = [
    ours.filter((line) => !theirs.includes(line)),
    theirs.filter((line) => !ours.includes(line)),
  ];
  return [
    `It goes wrong at step ${fault.version}${sender && `, a move by ${sender === 'host' ? 'the host' : sender}`}.`,
    ...(byRecord.length > 0 ? [`The record says: ${byRecord.join(' ')}`] : []),
    ...(byRules.length > 0 ? [`The rules say: ${byRules.join(' ')}`] : []),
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
