import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeExport } from '../../../domain/audit/export.ts';
import { fieldsOf } from '../../../domain/audit/loose.ts';
import { t } from '../../../languages/t.ts';
import { SOME_PLAYER } from '../../words/entrant-name.ts';
import { historyCsv } from '../../words/history-csv.ts';
import { verdictSections } from '../../words/verdict-sections.ts';
import { go, href } from '../address.ts';
import { download } from '../browser.ts';
import { FileReport } from '../challenge/check.tsx';
import { keptGame, placeIn } from '../kept/games.ts';
import { FileDrop } from '../parts/file-drop.tsx';
import { Failure, Form } from '../parts/forms.tsx';
import { CardPage, Page, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { Banner } from './banner.tsx';
import { type Checked, type CheckedChallenge, checkAgainst, checkFile, checkGame, gameIn } from './check.ts';
import { Timeline } from './timeline.tsx';

export function ReplayScreen({ id }: { readonly id: string | undefined }): VNode {
  const [dropped, setDropped] = useState<Checked | CheckedChallenge | null>(null);
  const task = useTask();
  const drop = (
    <>
      <FileDrop
        label={t('Drop an export here, or choose one')}
        onFile={(file) => task.run(() => checkFile(file).then(setDropped))}
      />
      <Failure text={task.failure} />
    </>
  );
  if (dropped && 'challenge' in dropped)
    return (
      <FileReport verdict={dropped.challenge} source={dropped.source} isKnownHere={dropped.isKnownHere}>
        {drop}
      </FileReport>
    );
  if (dropped) return <Report key={dropped} checked={dropped} drop={drop} />;
  if (id) return <Fetched id={id} drop={drop} />;
  return (
    <CardPage title={t('Check a game')}>
      <p>
        {t(
          "Step through any game, and have this browser check every spin, letter and amount of it. A challenge's link, code or file checks all its entries.",
        )}
      </p>
      <Form class="row" onSubmit={(field) => go(href('replay', gameIn(field('id'))))}>
        <label class="field">
          <span>{t("The game's link, id or code")}</span>
          <input name="id" required autocomplete="off" spellcheck={false} />
        </label>
        <button type="submit" class="primary">
          {t('Check [[button: verify a game]]')}
        </button>
      </Form>
      {drop}
    </CardPage>
  );
}

function Fetched({ id, drop }: { readonly id: string; readonly drop: VNode }): VNode {
  const loaded = useLoad(() => checkGame(id));
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  return loaded.value ? <Report checked={loaded.value} drop={drop} /> : <Waiting loaded={{ status: 'loading' }} />;
}

function Report({ checked: first, drop }: { readonly checked: Checked; readonly drop: VNode }): VNode {
  const [checked, setChecked] = useState(first);
  const [mistake, setMistake] = useState<string | null>(null);
  const { verdict, frames, log, source, entrant } = checked;
  const sections = verdictSections(checked, entrant);
  const holdTo = (text: string): void => {
    const held = checkAgainst(checked, text);
    setMistake(typeof held === 'string' ? held : null);
    if (typeof held === 'string') return;
    setChecked(held);
    scrollTo(0, 0);
  };
  const wholeFile = (): string =>
    writeExport([{ commits: log.commits, receipt: log.receipt ?? null, keys: log.keys ?? [] }]);
  const name = `fairwheel-${verdict.gameId?.slice(0, 8)}`;
  const commits = frames.map(({ commit }) => commit);
  const kept = keptGame(verdict.gameId ?? '');
  const back = kept.receipts.length > 0 && (
    <a class="button quiet" href={placeIn(kept)}>
      {t('To the game')}
    </a>
  );
  return (
    <Page
      title={
        entrant === null || entrant === SOME_PLAYER
          ? t('Replay [[a heading, a noun]]')
          : t('Replay: {name}', { name: entrant })
      }
      layout="replay"
      tools={back}
    >
      <Banner checked={checked} />
      {frames.length > 0 && (
        <Timeline key={`${verdict.checked?.hash} ${verdict.status}`} frames={frames} verdict={verdict} />
      )}
      <section class="stack findings" aria-label={t('What the check found')}>
        <p class="aside">
          {source === null
            ? t('Checked in this browser, from the server.')
            : t('Checked in this browser, from {file}.', { file: source })}
        </p>
        {sections.map(({ title, lines }) => (
          <div key={title}>
            <h2>{title}</h2>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
        {frames.length > 0 && (
          <div class="row">
            <button type="button" onClick={() => download(`${name}.json`, 'application/json', wholeFile())}>
              {fieldsOf(log.receipt).signature ? t('Download the signed file') : t('Download the unsigned file')}
            </button>
            <button
              type="button"
              onClick={() => download(`${name}.csv`, 'text/csv', historyCsv(commits, entrant ?? undefined))}
            >
              {t('Download CSV')}
            </button>
          </div>
        )}
        {frames.length > 0 && (
          <Form class="row" onSubmit={(field) => holdTo(field('receipt'))}>
            <label class="field">
              <span>{t("A player's receipt")}</span>
              <input name="receipt" required autocomplete="off" spellcheck={false} />
            </label>
            <button type="submit">{t('Check it against this record')}</button>
          </Form>
        )}
        <Failure text={mistake} />
        {drop}
      </section>
    </Page>
  );
}
