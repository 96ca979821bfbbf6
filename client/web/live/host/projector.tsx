import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Challenge, EntrantReport, Live } from '../../../../domain/challenge/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { go, href, redirect } from '../../address.ts';
import { serverNow, useSecondsUntil } from '../../game/server-time.ts';
import { Mute } from '../../game/tools.tsx';
import { isUnsaved } from '../../kept/store.ts';
import { useKept } from '../../kept/use-kept.ts';
import { focusClaimant } from '../../parts/focus.ts';
import { Invite } from '../../parts/invite.tsx';
import { Page } from '../../parts/page.tsx';
import { Qr } from '../../parts/qr.tsx';
import { useAwake } from '../use-awake.ts';
import { useRoom } from '../use-room.ts';
import { HostDialog, PlayerDialog } from './dialogs.tsx';
import { GoOn, type Onward } from './go-on.tsx';
import { Podium } from './leaders.tsx';
import { useListRecord } from './list-record.ts';
import { Lobby } from './lobby.tsx';
import { Round } from './round.tsx';
import { type Step, stepOf } from './steps.ts';
import { useReveal } from './use-reveal.ts';
import { useSounds } from './use-sounds.ts';
import { announcement } from './words.ts';

/** The standings and the podium are held until they have come on and can be read. */
const HOLD_MS = { lobby: 700, playing: 1_000, answer: 2_500, podium: 3_500 } as const;

/** The host's screen of a live challenge, which is made to be seen by the room. */
export function LiveProjector({ host }: { readonly host: ChallengeHandle }): VNode | null {
  const { challenge, connection } = useRoom(host);
  useAwake(challenge.status !== 'closed');
  useListRecord(challenge);
  return (
    challenge.live && (
      <>
        <Stage host={host} challenge={challenge} live={challenge.live} />
        <div class="warnings" role="status">
          {connection === 'offline' && <p>{t('The server cannot be reached. Still trying…')}</p>}
          {connection === 'stopped' && <p>{t('The server no longer has this game.')}</p>}
          {isUnsaved('challenges') && host.token && (
            <p class="mild">{t('This browser cannot save. Press Host, copy the host key, and keep it.')}</p>
          )}
        </div>
      </>
    )
  );
}

/** The host's usual screen shows the answers, so until the close its address leads to the projector's. */
export function ToProjector({ id }: { readonly id: string }): null {
  useEffect(() => redirect(href('challenge', id, 'board')), []);
  return null;
}

function Stage({
  host,
  challenge,
  live,
}: {
  readonly host: ChallengeHandle;
  readonly challenge: Challenge;
  readonly live: Live;
}): VNode {
  const { id, title, code, entrants, maxEntrants, leaderboard } = challenge;
  const step = stepOf(challenge, live, serverNow(host));
  const seconds = useSecondsUntil(step === 'countdown' ? live.startsAt : step === 'playing' ? live.endsAt : null, host);
  const [withSound, setSound] = useKept('sound.board', true);
  const [dialog, setDialog] = useState<EntrantReport | 'rulings' | null>(null);
  useReveal(host, step, live);
  useSounds(withSound, { step, live, entrants, seconds });
  const isOver = step === 'closing' || step === 'podium';
  const isInRound = !isOver && step !== 'lobby';
  // A dialog reports its closing even when another has taken its place.
  const close = (): void => setDialog((open) => (open === dialog ? null : open));
  const showRulings = (): void => setDialog('rulings');
  const tools = (
    <>
      {!isOver && (
        <button type="button" class="quiet" onClick={showRulings}>
          {t("Host [[button that opens the host's rulings; keep it short]]")}
        </button>
      )}
      <Mute
        isOn={withSound}
        onChange={(isOn) => {
          setSound(isOn);
          focusClaimant();
        }}
      />
    </>
  );
  return (
    <Page title={title} layout="live-stage" tools={tools}>
      {step === 'lobby' && <Lobby host={host} onChoose={setDialog} onShowAll={showRulings} />}
      {isInRound && <Round key={live.number} host={host} live={live} step={step} seconds={seconds} />}
      {step === 'podium' && leaderboard ? (
        <Podium host={host} />
      ) : (
        isOver && (
          <div class="live-middle">
            <h2>{step === 'closing' ? t('Adding up…') : t('Thank you for playing!')}</h2>
          </div>
        )
      )}
      <footer class="live-foot">
        {isInRound && maxEntrants > 0 && (
          <Invite qr={Qr} verb="Join" code={code} address={href('challenge', id)} isQuiet />
        )}
        {step === 'lobby' && (
          <p class="aside">{t('Press a name to rename or remove that player. The space bar goes on.')}</p>
        )}
        <GoOn key={`${step} ${live.number}`} {...onwardFrom(step, host, live)} />
      </footer>
      <p class="unseen" role="status">
        {announcement(step, challenge, live, seconds)}
      </p>
      {dialog === 'rulings' && <HostDialog host={host} onChoose={setDialog} onClose={close} />}
      {dialog && dialog !== 'rulings' && <PlayerDialog host={host} entrant={dialog} onClose={close} />}
    </Page>
  );
}

/** Each request names the puzzle that was on screen, so one from a window that is behind changes nothing. */
function onwardFrom(step: Step, host: ChallengeHandle, { number }: Live): Onward {
  const { id, entrants, rules, status } = host.challenge;
  const next = (): Promise<unknown> => host.next(number + 1);
  switch (step) {
    case 'lobby':
      return {
        label: t('Start [[button]]'),
        holdMs: HOLD_MS.lobby,
        act: entrants > 0 && status === 'open' ? next : null,
      };
    case 'countdown':
    case 'ending':
      return { label: t('End this puzzle'), holdMs: 0, act: null };
    case 'playing':
      return { label: t('End this puzzle'), holdMs: HOLD_MS.playing, act: () => host.reveal(number) };
    case 'answer':
      return number < (rules.rounds ?? 1)
        ? { label: t('Next puzzle'), holdMs: HOLD_MS.answer, act: next }
        : { label: t('Finish [[button: end the live game]]'), holdMs: HOLD_MS.answer, act: () => host.close() };
    case 'closing':
      return { label: t('See the report'), holdMs: 0, act: null };
    case 'podium':
      return { label: t('See the report'), holdMs: HOLD_MS.podium, act: async () => go(href('challenge', id, 'host')) };
  }
}
