// An entry of a live challenge. It follows the host by itself, from the lobby to the final place.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Live } from '../../../../domain/challenge/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { SOME_PLAYER } from '../../../words/entrant-name.ts';
import { REMOVED, rankingWords } from '../../../words/entries.ts';
import { withoutAccount } from '../../backend.ts';
import { useReportedEnd } from '../../frame/parent.ts';
import { HowToPlay } from '../../game/how-to-play.tsx';
import { serverNow, useSecondsUntil } from '../../game/server-time.ts';
import { Mute, RulesMenu } from '../../game/tools.tsx';
import { keepEntry } from '../../kept/challenges.ts';
import { isAtRisk } from '../../kept/games.ts';
import { useKept } from '../../kept/use-kept.ts';
import { Failure } from '../../parts/forms.tsx';
import { CardPage, Page, Waiting } from '../../parts/page.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { BackToSeries } from '../../series/member/back-to-series.tsx';
import { useAwake } from '../use-awake.ts';
import { useRoom } from '../use-room.ts';
import { Afterwards } from './afterwards.tsx';
import { momentAt } from './moment.ts';
import { Notice } from './notice.tsx';
import { OwnBoard } from './own-board.tsx';
import { useDeal, useOwnGame } from './use-own-game.ts';

export function LivePhone({ handle }: { readonly handle: GameHandle }): VNode {
  const loaded = useLoad(() => withoutAccount().challenge(handle.game.challengeId ?? '', { token: handle.token }));
  return loaded.status === 'ready' ? <InRoom own={loaded.value} handle={handle} /> : <Waiting loaded={loaded} />;
}

interface Props {
  readonly own: ChallengeHandle;
  readonly handle: GameHandle;
}

function InRoom({ own, handle }: Props): VNode {
  const { challenge, entrant, connection } = useRoom(own);
  const name = useMemo(() => keepEntry(own), [entrant?.name]) ?? SOME_PLAYER;
  useReportedEnd(handle, entrant?.removed === true || challenge.status === 'closed');
  if (entrant?.removed || connection === 'stopped' || challenge.live === null) {
    return (
      <CardPage title={t('Out of the game')}>
        <p role="alert">{entrant?.removed ? REMOVED : t('This challenge has been deleted.')}</p>
        <BackToSeries gameId={handle.id} look="primary" />
      </CardPage>
    );
  }
  return <Following own={own} handle={handle} live={challenge.live} name={name} isOffline={connection === 'offline'} />;
}

function Following({
  own,
  handle,
  live,
  name,
  isOffline,
}: Props & { readonly live: Live; readonly name: string; readonly isOffline: boolean }): VNode {
  const { challenge } = own;
  const game = useOwnGame(handle);
  useReportedEnd(handle, game.status === 'ended');
  const failure = useDeal(handle, live);
  const [withSound, setSound] = useKept('sound.play', false);
  useAwake(challenge.status !== 'closed');
  // Time alone ends the countdown and the puzzle.
  useSecondsUntil(live.phase === 'playing' ? live.endsAt : null, handle);
  useSecondsUntil(live.phase === 'playing' ? live.startsAt : null, handle);
  const moment = momentAt(serverNow(handle), challenge.status, live, game);
  const isPlaying = moment === 'playing';
  const isOn = live.number > 0 && challenge.status === 'open';
  const tools = (
    <>
      {isPlaying && <RulesMenu handle={handle} game={game} isOnlyScreen={false} />}
      <Mute isOn={withSound} onChange={setSound} />
    </>
  );
  return (
    <Page
      title={
        isOn
          ? t('Puzzle {number} of {rounds}', { number: live.number, rounds: challenge.rules.rounds ?? 1 })
          : challenge.title
      }
      layout={isPlaying ? 'table as-play' : `challenge narrow live-phone at-${moment}`}
      tools={tools}
    >
      {!isPlaying && (
        <p class="own-name">
          <bdi>{name}</bdi>
        </p>
      )}
      {/* It is always there, since a screen reader announces only what changes inside a region that it knows. */}
      <div class={isPlaying ? 'unseen' : 'card live-notice'} role="status" aria-atomic="false">
        {isPlaying ? (
          <p lang={challenge.language}>{[live.category, live.clue].filter(Boolean).join('. ')}</p>
        ) : (
          <Notice moment={moment} own={own} handle={handle} live={live} />
        )}
      </div>
      {isPlaying && <OwnBoard key={live.number} handle={handle} name={name} withSound={withSound} />}
      {moment === 'dealing' && <Failure text={failure} />}
      {moment === 'lobby' && (
        <section class="stack">
          <h2>{t('How to play')}</h2>
          <HowToPlay game={game} />
          <p class="aside">{rankingWords(challenge)}</p>
        </section>
      )}
      {moment === 'closed' && <Afterwards own={own} handle={handle} />}
      <div class="warnings" role="status">
        {isOffline && <p>{t('The server cannot be reached. Still trying…')}</p>}
        {isAtRisk(handle.id) && <p class="mild">{t('This browser cannot save. Keep this tab open.')}</p>}
      </div>
    </Page>
  );
}
