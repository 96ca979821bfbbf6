import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS, CHALLENGE_MODES, type ChallengeMode } from '../../../../domain/challenge/modes.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../../domain/limits.ts';
import { OUTLINES } from '../../../../domain/modes/outlines.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import type { Series } from '../../../../domain/series/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { NewChallenge } from '../../../sdk/challenge.ts';
import { randomHex } from '../../../sdk/random.ts';
import { MODE_TITLES } from '../../../words/modes.ts';
import { challengePuzzles } from '../../../words/pick-puzzles.ts';
import { href, redirect } from '../../address.ts';
import { createOnce, setChallenge } from '../../challenge/hosting.ts';
import { hoursOn, TimeField, timeIn } from '../../challenge/times.tsx';
import { useSource } from '../../challenge/use-source.tsx';
import { chosenCurrency } from '../../home/currency.ts';
import { CurrencyField } from '../../home/currency-field.tsx';
import { useKept } from '../../kept/use-kept.ts';
import { playedOf, startAfresh } from '../../lists/own-lists.ts';
import { Check, Confirm, Failure, Form, Select } from '../../parts/forms.tsx';
import { NumberField } from '../../parts/number-field.tsx';
import { Page, Waiting } from '../../parts/page.tsx';
import { useCreating } from '../../parts/use-creating.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { openSeries } from '../../series/host/hosting.ts';
import { hostedClasses } from './classes.ts';
import { draw } from './draw.ts';
import { noteDrawnFrom } from './list-record.ts';

/** Long enough to set it up before school and play it after lunch. */
const OPEN_HOURS = 8;
const USUAL_TITLE = t('Live game');

export function NewLive({ classId }: { readonly classId: string | undefined }): VNode {
  const loaded = useLoad(() => hostedClasses(classId));
  return loaded.status === 'ready' ? <SetUp classes={loaded.value} classId={classId} /> : <Waiting loaded={loaded} />;
}

function SetUp({
  classes,
  classId,
}: {
  readonly classes: readonly Series[];
  readonly classId: string | undefined;
}): VNode {
  const creating = useCreating();
  const [picked, setMode] = useKept<string>('mode', CHALLENGE_DEFAULTS.mode);
  const [inOrder, setInOrder] = useKept('in-order', false);
  const [rounds, setRounds] = useKept<number>('live-rounds', CHALLENGE_DEFAULTS.packRounds);
  const [roundSeconds, setSeconds] = useKept<number>('live-seconds', CHALLENGE_DEFAULTS.roundSeconds);
  const [title, setTitle] = useState('');
  const [closes, setCloses] = useState<string | null>(null);
  const [showsLeaders, setShowsLeaders] = useState<boolean | null>(null);
  const [seed] = useState(randomHex);
  const [chosenId, setChosenId] = useState(classId);
  const chosen = classes.find(({ id }) => id === chosenId);
  const mode = CHALLENGE_MODES.find((each) => each === picked) ?? CHALLENGE_DEFAULTS.mode;
  const leaderboard = showsLeaders ?? chosen?.leaderboard ?? true;
  const source = useSource(mode, ({ puzzles, writing }, listId) => {
    const fitting = challengePuzzles(puzzles, { mode, writing, most: puzzles.length });
    return fitting instanceof Refusal
      ? fitting
      : {
          ...fitting,
          puzzles: draw(fitting.puzzles, {
            count: rounds,
            seed: inOrder ? null : seed,
            writing,
            played: playedOf(listId),
          }),
        };
  });
  const { listId } = source;
  const usualTitle = Array.from((listId && source.name) || USUAL_TITLE)
    .slice(0, CHALLENGE_LIMITS.title)
    .join('');

  const open = async (): Promise<void> => {
    const from = await source.read();
    const request: NewChallenge = {
      ...from,
      title: title.trim() || usualTitle,
      pace: 'host',
      mode,
      roundSeconds,
      leaderboard,
      rules: { currency: chosenCurrency(), rounds: from.puzzles?.length ?? rounds },
      closesAt: timeIn(closes ?? hoursOn(OPEN_HOURS)),
    };
    const { id } = await (chosen ? setForClass(chosen.id, request) : setChallenge(request));
    if (listId) noteDrawnFrom(id, listId);
    redirect(href('challenge', id, 'board'));
  };
  const chooseClass = (id: string): void => {
    setChosenId(id);
    // The address holds it through a reload, and a visit to the list's editor.
    history.replaceState(history.state, '', id ? href('live', id) : href('live'));
  };

  return (
    <Page title={t('Play live')} layout="challenge narrow">
      <Form class="card" onSubmit={() => creating.run(open)}>
        <p>
          {t('Everybody plays the same puzzle at once, each on their own phone. Put this screen on the projector.')}
        </p>
        {source.fields}
        {listId && (
          <div class="stack">
            <Check
              label={t("In order [[checkbox: play the list's puzzles in its order]]")}
              checked={inOrder}
              onChange={setInOrder}
            />
            {playedOf(listId).length > 0 && (
              <div class="row list-standing">
                <p class="aside">{t('Puzzles that have been played come last.')}</p>
                <Confirm label={t('Start the list afresh')} onConfirm={() => startAfresh(listId)} />
              </div>
            )}
          </div>
        )}
        <div class="pairs">
          <NumberField label={t('How many puzzles')} value={rounds} most={LIMITS.rounds} onChange={setRounds} />
          <NumberField
            label={t('Seconds for each [[label: for each puzzle]]')}
            value={roundSeconds}
            most={LIMITS.seconds}
            onChange={setSeconds}
          />
        </div>
        {source.inPlay !== null && source.inPlay < rounds && (
          <p class="aside">{t('The list is shorter than that, so the game has only as many puzzles as the list.')}</p>
        )}
        {classes.length > 0 && (
          <Select
            label={t('Who plays')}
            value={chosen?.id ?? ''}
            options={[['', t('Anybody with the code')], ...classes.map(({ id, title }) => [id, title] as const)]}
            onChange={chooseClass}
          />
        )}
        {chosen && (
          <p class="aside">{t("Its pupils need no name, and the result goes into its gradebook. [[the class's]]")}</p>
        )}
        <div class="stack">
          <Check label={t('Show the top five and a podium')} checked={leaderboard} onChange={setShowsLeaders} />
        </div>
        <details class="more" open={mode !== CHALLENGE_DEFAULTS.mode || undefined}>
          <summary>{t('More options')}</summary>
          <div class="stack">
            <Select<ChallengeMode>
              label={t('Game [[label: which kind of game]]')}
              value={mode}
              options={CHALLENGE_MODES.map((each) => [each, MODE_TITLES[each]])}
              onChange={setMode}
            />
            {OUTLINES[mode].forMoney && <CurrencyField />}
            <label class="field">
              <span>{t('Title [[label of a field]]')}</span>
              <input
                maxLength={CHALLENGE_LIMITS.title}
                placeholder={usualTitle}
                value={title}
                onInput={({ currentTarget }) => setTitle(currentTarget.value)}
              />
            </label>
            <TimeField
              label={t('Closes, if you have not finished it')}
              isRequired
              value={closes ?? hoursOn(OPEN_HOURS)}
              onChange={setCloses}
            />
          </div>
        </details>
        <Failure text={creating.failure} />
        <button type="submit" class="primary huge" aria-busy={creating.busy}>
          {t('Open the room')}
        </button>
      </Form>
      {creating.dialog}
    </Page>
  );
}

async function setForClass(seriesId: string, request: NewChallenge): Promise<{ readonly id: string }> {
  const series = await openSeries(seriesId);
  return createOnce([seriesId, request], (idempotencyKey) => series.setChallenge({ ...request, idempotencyKey }));
}
