// What an entry's game shows of its challenge: before it starts, while it is played, and after it ends.
import type { ComponentChildren, VNode } from 'preact';
import type { Challenge, OwnStanding } from '../../../domain/challenge/schema.ts';
import type { Game } from '../../../domain/model/view.ts';
import type { Result } from '../../../domain/results/schema.ts';
import { rich, t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import type { GameHandle } from '../../sdk/handle.ts';
import { duration, statusWords } from '../../words/challenges.ts';
import { SOME_PLAYER } from '../../words/entrant-name.ts';
import {
  ANSWERS_AT_CLOSE,
  placeWords,
  REMOVED,
  shownName,
  termsWords,
  tieBreakOf,
  whyEntryEnded,
} from '../../words/entries.ts';
import { money } from '../../words/money.ts';
import { href } from '../address.ts';
import { HowToPlay } from '../game/how-to-play.tsx';
import { Receipt } from '../game/receipt.tsx';
import type { Entry } from '../game/use-entry.ts';
import { seriesAddressOf } from '../kept/games.ts';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { BackToSeries } from '../series/member/back-to-series.tsx';
import { usePolled } from './use-polled.ts';

interface Props {
  readonly handle: GameHandle;
  readonly game: Game;
  readonly entry: Entry;
}

function Whose({ entry: { name } }: Pick<Props, 'entry'>): VNode | null {
  return name === SOME_PLAYER ? null : (
    <p class="whose">
      {rich('The entry of {name}', {
        name: (
          <b>
            <bdi>{shownName(name)}</bdi>
          </b>
        ),
      })}
    </p>
  );
}

export function EntryLobby({ handle, game, entry }: Props): VNode {
  const task = useTask();
  const challenge = entry.challenge?.challenge;
  const isRemoved = entry.challenge?.entrant?.removed === true;
  return (
    <section class="card">
      {challenge && (
        <h2 class="title">
          <bdi>{challenge.title}</bdi>
        </h2>
      )}
      <Whose entry={entry} />
      {challenge && <p role="status">{isRemoved ? REMOVED : statusWords(challenge)}</p>}
      <h2>{t('How to play')}</h2>
      <HowToPlay game={game} />
      <p class="aside">
        {challenge && termsWords(challenge).join(' ')}{' '}
        {t('You can close this tab, and come back to your entry on this device until it closes.')}
      </p>
      <Failure text={task.failure ?? entry.failure} />
      {handle.seat !== null && (
        <button
          type="button"
          class="primary huge"
          disabled={challenge?.status !== 'open' || isRemoved}
          aria-busy={task.busy}
          onClick={() => task.run(() => handle.start())}
        >
          {t('Start [[button]]')}
        </button>
      )}
      <BackToSeries gameId={game.id} look="quiet" />
    </section>
  );
}

/** It is short, since it takes its room from the wheel. Only a word round has no tile with the player's name. */
export function EntryNote({ game, entry }: Omit<Props, 'handle'>): VNode {
  const { challenge } = entry;
  return (
    <div class="entry-note">
      {game.round?.kind === 'word' && <Whose entry={entry} />}
      <p role="status">{challenge && (challenge.entrant?.removed ? REMOVED : statusWords(challenge.challenge))}</p>
    </div>
  );
}

export function EntryEnding({ handle, game, entry }: Props): VNode {
  const { challenge } = entry;
  const seriesId = challenge?.challenge.seriesId;
  return (
    <section class="side ending" aria-label={t('The end [[what a screen reader calls the result of a game]]')}>
      <Whose entry={entry} />
      {challenge ? (
        <Outcome
          key={`${challenge.challenge.version} ${challenge.challenge.status} ${game.version}`}
          handle={handle}
          game={game}
          own={challenge}
        />
      ) : (
        <Tally game={game} isRemoved={false} isOwn={handle.seat !== null} />
      )}
      <Failure text={entry.failure} />
      <div class="row">
        {seriesAddressOf(game.id) ? (
          <BackToSeries gameId={game.id} look="primary" />
        ) : (
          <a
            class="button primary"
            href={seriesId ? href('series', seriesId) : href('challenge', game.challengeId ?? '')}
          >
            {seriesId ? t('The series') : t('The challenge')}
          </a>
        )}
        <a class="button" href={href('replay', game.id)}>
          {t('Replay and check')}
        </a>
      </div>
      <Receipt handle={handle} />
    </section>
  );
}

/** In rules version 2 a late solve is in the game and not in the standings, so `solved` is theirs once it is known. */
function Tally({
  game,
  solved = game.players[0]?.solved,
  isRemoved,
  isOwn,
}: {
  readonly game: Game;
  readonly solved?: number | undefined;
  readonly isRemoved: boolean;
  readonly isOwn: boolean;
}): VNode {
  const why = isOwn && whyEntryEnded(game.result?.reason, isRemoved);
  return (
    <>
      <h2>{t('{solved} of {rounds} solved [[puzzles]]', { solved: solved ?? 0, rounds: game.rules.rounds ?? 1 })}</h2>
      {why && <p role="alert">{why}</p>}
    </>
  );
}

function Outcome({ handle, game, own }: Omit<Props, 'entry'> & { readonly own: ChallengeHandle }): VNode {
  const { challenge, entrant } = own;
  const { value, failure } = usePolled(
    async () => {
      const [{ rounds }, you] = await Promise.all([
        handle.result(),
        entrant && !entrant.removed ? own.standings({ limit: 1 }).then(({ you }) => you) : null,
      ]);
      return { rounds, you, isHiding: rounds.some(({ answer }) => answer === null) };
    },
    ({ isHiding }) => (challenge.status !== 'closed' ? 30_000 : isHiding ? 5_000 : null),
  );
  const { rounds = [], you, isHiding } = value ?? {};
  return (
    <>
      <Tally game={game} solved={you?.solved} isRemoved={entrant?.removed === true} isOwn={handle.seat !== null} />
      {you && (
        <p class="rank">
          {placeWords(you, challenge)} {tieBreakWords(you, challenge)}
        </p>
      )}
      <p class="aside">
        {statusWords(challenge)} {isHiding && ANSWERS_AT_CLOSE}
      </p>
      <Failure text={failure} />
      <PlayedPuzzles rounds={rounds} language={challenge.language} />
    </>
  );
}

export function PlayedPuzzles({ rounds, language }: Pick<Result, 'rounds'> & Pick<Challenge, 'language'>): VNode {
  return (
    <ol class="standings played" aria-label={t('Your puzzles')}>
      {rounds.map(({ number, answer, winner, misses }) => (
        <li key={number} class={winner === null ? 'seat-2' : 'seat-1'}>
          {answer === null ? <bdi>{t('Puzzle {number}', { number })}</bdi> : <bdi lang={language}>{answer}</bdi>}{' '}
          <small>
            {winner === null
              ? t('not solved, {misses, plural, one {# miss} other {# misses}} [[a puzzle]]', { misses })
              : t('solved, {misses, plural, one {# miss} other {# misses}} [[a puzzle]]', { misses })}
          </small>
        </li>
      ))}
    </ol>
  );
}

function tieBreakWords({ misses = 0, winnings, seconds }: OwnStanding, challenge: Challenge): ComponentChildren {
  const time = <span style={{ whiteSpace: 'nowrap' }}>{duration(seconds)}</span>;
  if (tieBreakOf(challenge) === 'misses')
    return rich(
      'You took {time}, with {misses, plural, one {# miss} other {# misses}} in those solved. [[a duration; the puzzles that were solved]]',
      { time, misses },
    );
  return winnings > 0
    ? rich('You took {time}, and won {amount}. [[a duration]]', { time, amount: money(winnings, challenge.rules) })
    : rich('You took {time}. [[a duration]]', { time });
}
