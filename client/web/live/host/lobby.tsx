import type { VNode } from 'preact';
import type { EntrantReport } from '../../../../domain/challenge/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { statusWords } from '../../../words/challenges.ts';
import { href } from '../../address.ts';
import { Failure } from '../../parts/forms.tsx';
import { Invite } from '../../parts/invite.tsx';
import { Qr } from '../../parts/qr.tsx';
import { useNames } from './use-names.ts';
import { playersWords } from './words.ts';

/** More could not be read from the back of a room. The newest show, so everybody sees their own name arrive. */
const MOST_SHOWN = 48;

interface Props {
  readonly host: ChallengeHandle;
  readonly onChoose: (entrant: EntrantReport) => void;
  readonly onShowAll: () => void;
}

export function Lobby({ host, onChoose, onShowAll }: Props): VNode {
  const { challenge } = host;
  const { id, code, entrants, seriesId, status, maxEntrants } = challenge;
  const { value, failure } = useNames(host);
  const names = value ?? [];
  const hidden = Math.max(0, names.length - MOST_SHOWN);
  const crowd = names.length > 30 ? 'throng' : names.length > 12 ? 'crowd' : 'handful';
  return (
    <div class="live-lobby">
      <section class="stack" aria-label={t('How to join')}>
        <Invite qr={Qr} verb="Join" code={code} address={href('challenge', id)} />
        {seriesId && <p>{t('If your device does not know you yet, type the code on your slip.')}</p>}
        {maxEntrants === 0 && <p>{t('The host is letting nobody else in.')}</p>}
        {status === 'upcoming' && <p>{statusWords(challenge)}</p>}
      </section>
      <section class="arrivals" aria-label={t('Players')}>
        <header>
          <h2>{playersWords(entrants)}</h2>
          {hidden > 0 && (
            <button type="button" class="quiet" onClick={onShowAll}>
              {t('Show the other {count, plural, one {#} other {#}} [[players]]', { count: hidden })}
            </button>
          )}
        </header>
        <Failure text={failure} />
        <ul class={crowd}>
          {names.slice(hidden).map((entrant, at) => (
            <li key={entrant.entrantId} class={`seat-${(hidden + at) % 8}`}>
              <button type="button" aria-haspopup="dialog" onClick={() => onChoose(entrant)}>
                <bdi>{entrant.name}</bdi>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
