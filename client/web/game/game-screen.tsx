// One game on one device: the board for a projector or a shared screen, a player's phone, or the host's window.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { claimOf } from '../../../domain/model/claims.ts';
import { seated } from '../../../domain/model/state.ts';
import { t } from '../../../languages/t.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { href, redirect } from '../address.ts';
import { backend, codeOf } from '../backend.ts';
import { useReportedEnd } from '../frame/parent.ts';
import { AskHostKey, CopyHostKey } from '../host/host-key.tsx';
import { Peek } from '../host/peek.tsx';
import { Rulings } from '../host/rulings.tsx';
import { carryOver, forgetSeat, isAtRisk, type KeptSeat, keptGame } from '../kept/games.ts';
import { useKept } from '../kept/use-kept.ts';
import { Check } from '../parts/forms.tsx';
import { Later } from '../parts/later.tsx';
import { CardPage, Page, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { Invitation } from './invitation.tsx';
import { Lobby } from './lobby.tsx';
import { HostMenu, LeaveMenu } from './menus.tsx';
import { PlayArea } from './play-area.tsx';
import { Mute, RulesMenu } from './tools.tsx';
import { useEntry } from './use-entry.ts';
import { useLive } from './use-live.ts';
import { usePauseOnLeaving } from './use-pause-on-leaving.ts';
import { useSentPlays } from './use-sent-plays.ts';
import { titleOf } from './words.ts';

type View = 'board' | 'play' | 'host';

interface Props {
  readonly view: View;
  readonly id: string;
  readonly seat?: number;
}

export function GameScreen({ view, id, seat }: Props): VNode {
  const [kept, setKept] = useState(() => keptGame(id));
  const ownSeat = kept.seats.find((each) => each.seat === seat);
  if (view === 'play' && ownSeat === undefined)
    return <Unseated id={id} words={t('This browser has no seat in this game.')} />;
  if (view === 'host' && !kept.hostToken) return <AskHostKey id={id} onKey={() => setKept(keptGame(id))} />;
  return <Opening view={view} id={id} ownSeat={ownSeat} token={ownSeat?.token ?? kept.hostToken} />;
}

interface Holder {
  readonly view: View;
  readonly ownSeat: KeptSeat | undefined;
}

function Opening({
  id,
  token,
  ...holder
}: Holder & { readonly id: string; readonly token: string | undefined }): VNode {
  const loaded = useLoad(() => backend().open(id, { token, receipts: keptGame(id).receipts }));
  if (loaded.status === 'ready' && holder.ownSeat && loaded.value.game.pace === 'host')
    return <Later>{({ LivePhone }) => <LivePhone handle={loaded.value} />}</Later>;
  if (loaded.status === 'ready') return <LiveGame {...holder} handle={loaded.value} />;
  if (loaded.status === 'failed' && codeOf(loaded.error) === 'bad-commit')
    return <Broken id={id} error={loaded.error} />;
  return <Waiting loaded={loaded} />;
}

function LiveGame({ view, ownSeat, handle }: Holder & { readonly handle: GameHandle }): VNode {
  // A room has one loudspeaker, so phones begin muted.
  const [withSound, setSound] = useKept(`sound.${view}`, view === 'board');
  const entry = useEntry(handle);
  // The log of a member's practice names nobody, as an entry's does not.
  const [memberName] = useState(() => keptGame(handle.id).member && ownSeat?.name);
  const { scene, isOffline, fault, catchUp } = useLive(handle, withSound, entry?.name ?? memberName);
  const { game } = scene;
  const [movesHere, setMovesHere] = useState(view === 'board' && game.seating === 'named');
  const [isRefused, setRefused] = useState(false);

  const occupant = ownSeat && game.players[ownSeat.seat];
  const isUnseated =
    ownSeat !== undefined &&
    (isRefused || occupant?.vacant === true || claimOf(ownSeat.token)?.ticket !== occupant?.ticket);
  useSentPlays(game);
  useReportedEnd(handle, game.status === 'ended');
  // A close or a removal shows in both the game and its challenge, so whichever hears first sends for the other.
  const isEndedEntry = entry !== null && game.status === 'ended';
  useEffect(() => void (isEndedEntry && entry.again()), [isEndedEntry && game.version]);
  const challengeVersion = entry?.challenge?.challenge.version ?? 1;
  useEffect(() => void (challengeVersion > 1 && catchUp()), [challengeVersion]);
  const isOnlyScreen = view === 'board' && handle.role === 'host' && movesHere && game.seating === 'named';
  usePauseOnLeaving(handle, isOnlyScreen);
  useEffect(() => {
    if (isUnseated) forgetSeat(game.id, ownSeat.seat);
    if (isUnseated || game.rematch === null) return;
    carryOver(game.id, game.rematch);
    redirect(ownSeat ? href(view, game.rematch, ownSeat.seat) : href(view, game.rematch));
  }, [isUnseated, game.id, game.rematch, view, ownSeat]);

  if (fault) return <Broken id={game.id} error={fault} />;
  if (isUnseated) return <Unseated id={game.id} words={t('You no longer have a seat in this game.')} />;

  const isOver = game.status === 'ended';
  const isHost = handle.role === 'host';
  const people = seated(game).flatMap(({ seat, bot }) => (bot ? [] : [seat]));
  const seats = ownSeat ? [ownSeat.seat] : isHost && movesHere ? people : [];
  const tools = (
    <>
      <RulesMenu handle={handle} game={game} isOnlyScreen={isOnlyScreen} />
      <Mute isOn={withSound} onChange={setSound} />
      {!isOver && isHost && view === 'board' && (
        <HostMenu handle={handle} game={game} movesHere={movesHere} onMovesHere={setMovesHere} />
      )}
      {!isOver && ownSeat && !game.challengeId && <LeaveMenu handle={handle} game={game} seat={ownSeat.seat} />}
    </>
  );
  const layout = `${game.status === 'lobby' ? 'lobby' : 'table'} as-${view}`;
  return (
    <Page title={titleOf(game)} layout={layout} tools={tools}>
      {game.status === 'lobby' ? (
        entry ? (
          <Later isPart>{({ EntryLobby }) => <EntryLobby handle={handle} game={game} entry={entry} />}</Later>
        ) : (
          <Lobby handle={handle} game={game} />
        )
      ) : (
        <PlayArea
          handle={handle}
          scene={scene}
          entry={entry}
          seats={seats}
          isOffline={isOffline}
          onUnseated={() => setRefused(true)}
        >
          {view === 'board' && !movesHere && <Invitation game={game} />}
        </PlayArea>
      )}
      <p class="news" role="status">
        <span key={scene.news.id}>{scene.news.text}</span>
      </p>
      {view === 'host' && !isOver && (
        <section class="desk stack" aria-label={t("The host's rulings")}>
          {game.round && <Peek handle={handle} game={game} />}
          <Rulings handle={handle} game={game} />
          <Check label={t("Make the players' moves on this screen")} checked={movesHere} onChange={setMovesHere} />
          <CopyHostKey token={handle.token ?? ''} />
        </section>
      )}
      <div class="warnings" role="status">
        {isOffline && <p>{t('The server cannot be reached. Still trying…')}</p>}
        {isAtRisk(game.id) && handle.token && <p class="mild">{t('This browser cannot save. Keep this tab open.')}</p>}
      </div>
    </Page>
  );
}

function Unseated({ id, words }: { readonly id: string; readonly words: string }): VNode {
  return (
    <CardPage title={t('No seat')}>
      <p role="alert">{words}</p>
      <a class="button primary" href={href('join', id)}>
        {t('Join again')}
      </a>
      <a href={href('board', id)}>{t('Just watch')}</a>
    </CardPage>
  );
}

function Broken({ id, error }: { readonly id: string; readonly error: unknown }): VNode {
  return (
    <CardPage title={t('This game cannot go on')}>
      <div role="alert" class="stack">
        <p>{t('What the server sent does not match what this browser has seen of the game.')}</p>
        <p class="aside" lang="en" translate={false}>
          {error instanceof Error && error.message}
        </p>
      </div>
      <a class="button primary" href={href('replay', id)}>
        {t('Check its log')}
      </a>
    </CardPage>
  );
}
