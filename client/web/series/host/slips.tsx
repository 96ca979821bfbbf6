import type { VNode } from 'preact';
import type { Member } from '../../../../functions/api/series-replies.ts';
import { rich, t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { publicUrl } from '../../browser.ts';
import { forOthers, Slip, withRefsOfNamesakes } from '../../challenge/invitations.tsx';

interface Props {
  readonly host: SeriesHandle;
  /** All of them, since a slip has a ref if anybody in the series has the same name. */
  readonly members: readonly Member[];
  /** The member whose slip is wanted, if not everybody's. */
  readonly only?: string;
}

/** Printing takes every slip that is on the page, and nothing else. */
export function Slips({ host, members, only }: Props): VNode {
  const slips = withRefsOfNamesakes(members).flatMap(({ token, ...member }) =>
    token && (only === undefined || only === member.memberId) ? { ...member, link: forOthers(host.linkOf(token)) } : [],
  );
  return (
    <>
      {publicUrl() === null && (
        <p class="doubt">
          {rich(
            'Only this computer can reach the address on a slip. Before you print, start the server with {command}',
            { command: <code translate={false}>npm start -- --host 0.0.0.0</code> },
          )}
        </p>
      )}
      <button type="button" onClick={() => print()}>
        {slips.length === 1 ? t('Print the slip') : t('Print the slips')}
      </button>
      <ul class="slips">
        {slips.map((slip) => (
          <Slip key={slip.memberId} title={host.series.title} invited={slip} />
        ))}
      </ul>
    </>
  );
}
