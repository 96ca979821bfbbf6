import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Examination, examine, unreadable } from '../../../domain/audit/audit.ts';
import { EXPORT_TOO_LARGE, MOST_EXPORT_BYTES, readExport, writeExport } from '../../../domain/audit/export.ts';
import { fieldsOf } from '../../../domain/audit/loose.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { historyCsv } from '../../words/history-csv.ts';
import { describeVerdict } from '../../words/verdict.ts';
import { go, href } from '../address.ts';
import { backend } from '../backend.ts';
import { download } from '../browser.ts';
import { keptGame, placeIn } from '../kept/games.ts';
import { FileDrop } from '../parts/file-drop.tsx';
import { Failure, Form } from '../parts/forms.tsx';
import { CardPage, Page, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { Timeline } from './timeline.tsx';

/** A log as it came, and what this browser makes of it. */
interface Checked extends Examination {
  readonly log: readonly unknown[];
  readonly source: string;
}

export function ReplayScreen({ id }: { readonly id: string | undefined }): VNode {
  const [dropped, setDropped] = useState<Checked | null>(null);
  const task = useTask();
  const drop = (
    <>
      <FileDrop
        label="Drop an export here, or choose one"
        onFile={(file) => task.run(() => checkFile(file).then(setDropped))}
      />
      <Failure text={task.failure} />
    </>
  );
  if (dropped) return <Report checked={dropped} drop={drop} />;
  if (id) return <Fetched id={id} drop={drop} />;
  return (
    <CardPage title="Check a game">
      <p>Step through any game, and have this browser check every spin, letter and dollar of it.</p>
      <Form class="row" onSubmit={(field) => go(href('replay', field('id')))}>
        <label class="field">
          <span>The game's id or code</span>
          <input name="id" required autocomplete="off" spellcheck={false} />
        </label>
        <button type="submit" class="primary">
          Check
        </button>
      </Form>
      {drop}
    </CardPage>
  );
}

function Fetched({ id, drop }: { readonly id: string; readonly drop: VNode }): VNode {
  const loaded = useLoad(async () => {
    const client = backend();
    const gameId = (await client.open(id)).id;
    return check(await client.history(gameId), gameId, 'the server');
  });
  return loaded.status === 'ready' ? <Report checked={loaded.value} drop={drop} /> : <Waiting loaded={loaded} />;
}

function check(log: readonly unknown[], gameId: string, source: string): Checked {
  return { ...examine(log, { gameId, receipts: keptGame(gameId).receipts }), log, source };
}

async function checkFile(file: File): Promise<Checked> {
  const failed = (detail: string): Checked => ({ ...unreadable(detail), log: [], source: file.name });
  if (file.size > MOST_EXPORT_BYTES) return failed(EXPORT_TOO_LARGE);
  const log = readExport(new Uint8Array(await file.arrayBuffer()));
  if (log instanceof Refusal) return failed(log.detail);
  const { gameId } = fieldsOf(log[0]);
  return check(log, typeof gameId === 'string' ? gameId : '', file.name);
}

function Report({ checked, drop }: { readonly checked: Checked; readonly drop: VNode }): VNode {
  const { verdict, frames, log, source } = checked;
  const { meaning, finding, sections } = describeVerdict(verdict);
  const name = `fairwheel-${verdict.gameId?.slice(0, 8)}`;
  const commits = frames.map(({ commit }) => commit);
  const kept = keptGame(verdict.gameId ?? '');
  const back = kept.receipts.length > 0 && (
    <a class="button quiet" href={placeIn(kept)}>
      To the game
    </a>
  );
  return (
    <Page title="Replay" layout="replay" tools={back}>
      <div class={`verdict ${verdict.status}`} role="status">
        <h2>{meaning}</h2>
        <p>{finding}</p>
      </div>
      {frames.length > 0 && (
        <Timeline key={`${verdict.checked?.hash} ${verdict.status}`} frames={frames} fault={verdict.fault} />
      )}
      <section class="stack findings" aria-label="What the check found">
        <p class="aside">Checked in this browser, from {source}.</p>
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
            <button type="button" onClick={() => download(`${name}.jsonl`, 'application/jsonl', writeExport(log))}>
              Download JSON Lines
            </button>
            <button type="button" onClick={() => download(`${name}.csv`, 'text/csv', historyCsv(commits))}>
              Download CSV
            </button>
          </div>
        )}
        {drop}
      </section>
    </Page>
  );
}
