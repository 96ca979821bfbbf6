// Brings one list of the account, and this browser's copy of it, into step.

import type { List } from '../../../functions/api/account-replies.ts';
import { t } from '../../../languages/t.ts';
import { hasCode } from '../../sdk/errors.ts';
import { explain } from '../explain.ts';
import { isBrowserList, keepPlays, playsOf } from '../kept/lists.ts';
import { accountLabel, copyOf, keepCopy } from './cache.ts';
import { digestOf } from './content.ts';
import { isRefusalOfList, type Line } from './line.ts';
import { leaveInBrowser } from './move.ts';
import { playsAfter } from './played.ts';
import { learning, nextStep, type Step, sending } from './reconcile.ts';

/** A step that loses a race costs one more. */
const MOST_STEPS = 12;

/** Sends whatever can be sent. It ends early at a conflict or a refusal, which the copy then records. */
export async function exchange(line: Line, id: string): Promise<void> {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = accountLabel(id) && !isBrowserList(id) ? nextStep(copyOf(id), playsOf(id)) : null;
    if (step === null) return;
    await take(line, id, step);
  }
  throw new Error(t('The list keeps changing on another device. Try again in a moment.'));
}

export function fetchList(line: Line, id: string): Promise<void> {
  return learnFrom(id, () =>
    line.ask((account) => account.list(id)).catch((error) => (isGone(error) ? null : Promise.reject(error))),
  );
}

function isGone(error: unknown): boolean {
  return hasCode(error, 'not-found') && error.reason === 'no-such-list';
}

async function take(line: Line, id: string, step: Step): Promise<void> {
  if (step.kind === 'fetch') return fetchList(line, id);
  const { expectedVersion } = step;
  const edit = step.kind === 'put' && !step.isEdit ? undefined : copyOf(id).edit;
  if (edit) keepCopy(id, sending(copyOf(id)));
  try {
    await learnFrom(id, () =>
      line.ask<List | null>((account) =>
        step.kind === 'put'
          ? account.putList(id, step.body, { expectedVersion })
          : account.deleteList(id, { expectedVersion }).then(() => null),
      ),
    );
  } catch (error) {
    if (hasCode(error, 'stale-version')) return fetchList(line, id);
    if (!edit || !isRefusalOfList(error)) throw error;
    const { stored, edit: newest } = copyOf(id);
    if (!newest || digestOf(newest.content) !== digestOf(edit.content)) return;
    if (stored || !newest.content) keepCopy(id, { stored, edit: { ...newest, refusal: explain(error) } });
    else leaveInBrowser(id, newest.content, { why: explain(error) });
  }
}

/** The reply is applied to the copy as it is by then, since it may have been edited or played meanwhile. */
async function learnFrom(id: string, request: () => Promise<List | null>): Promise<void> {
  const known = copyOf(id).stored;
  const theirs = await request();
  const copy = copyOf(id);
  const { stored } = copy;
  const hasMovedOn = stored !== undefined && stored?.version !== known?.version;
  const isOvertaken = hasMovedOn && (stored === null || stored.version > (theirs?.version ?? 0));
  if (isOvertaken || isBrowserList(id)) return;
  const learnt = learning(copy, theirs);
  keepCopy(id, learnt, theirs?.shareId ?? null);
  keepPlays(id, playsAfter(playsOf(id), stored ?? null, theirs, learnt.edit?.content ?? null));
}
