// Some of a person's things: the most recent few, a search, and the rest on request.

import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { rich, t } from '../../../languages/t.ts';
import type { Fetching } from '../account/use-fetched.ts';
import { keepView, type Noun, type View, viewOf } from './shelf-view.ts';
import { SHELF_WORDS } from './shelf-words.ts';

const SHOWN = 3;

export interface Row {
  readonly id: string;
  readonly name: string;
  /** Pressing the row opens this address, or makes this choice. */
  readonly target: string | { readonly isChosen: boolean; readonly choose: () => void };
  readonly note: string;
  /** The note is something to see to, so the row shows however old it is. */
  readonly isDoubtful?: boolean;
  readonly action?: VNode;
}

export interface ShelfProps {
  readonly noun: Noun;
  /** The most recent first. */
  readonly rows: readonly Row[];
  readonly fetching: Fetching;
  /** There are older rows, which `fetching` brings once somebody searches or asks for all. */
  readonly hasMore?: boolean;
}

export function Shelf({ noun, rows, fetching, hasMore = false }: ShelfProps): VNode | null {
  const heading = useId();
  const says = SHELF_WORDS[noun];
  const [view, setView] = useState(() => viewOf(noun));
  const { search, isOpen } = view;
  const change = (next: View): void => {
    keepView(noun, next);
    setView(next);
  };
  const lacksRows = hasMore && (isOpen || search !== '') && !fetching.isBusy && !fetching.hasFailed;
  useEffect(() => {
    if (lacksRows) fetching.retry();
  }, [lacksRows]);
  if (rows.length === 0 && !fetching.hasFailed) return null;
  const words = plain(search).split(/\s+/).filter(Boolean);
  const found = rows.filter(({ name }) => words.every((word) => plain(name).includes(word)));
  const isLong = rows.length > SHOWN || hasMore;
  const shown = isOpen || words.length > 0 ? found : found.filter(({ isDoubtful }, at) => at < SHOWN || isDoubtful);
  return (
    <section class="shelf" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{says.title}</h2>
        {(isLong || search) && (
          <input
            type="search"
            aria-label={says.search}
            placeholder={t('Search')}
            value={search}
            onInput={({ currentTarget }) => change({ ...view, search: currentTarget.value })}
          />
        )}
      </header>
      <ul>
        {shown.map((row) => (
          <li key={row.id}>
            <RowTarget {...row} />
            {row.action}
          </li>
        ))}
      </ul>
      <p class={found.length === 0 && search ? 'aside' : 'unseen'} role="status">
        {words.length > 0 && t('{count, plural, =0 {None found.} other {# found.}}', { count: found.length })}
      </p>
      {isLong && words.length === 0 && (
        <button type="button" class="quiet" aria-expanded={isOpen} onClick={() => change({ ...view, isOpen: !isOpen })}>
          {isOpen ? says.fewer : hasMore ? says.all : says.allOf(rows.length)}
        </button>
      )}
      {fetching.hasFailed && (
        <div class="notice">
          <p role="alert">{says.missing}</p>
          <button type="button" class="quiet" aria-busy={fetching.isBusy} onClick={fetching.retry}>
            {t('Try again')}
          </button>
        </div>
      )}
    </section>
  );
}

function RowTarget({ name, target, note, isDoubtful }: Row): VNode {
  const aside = <small class={isDoubtful ? 'doubt' : 'aside'}>{note}</small>;
  return typeof target === 'string' ? (
    <a class="target" href={target}>
      <bdi>{name}</bdi> {aside}
    </a>
  ) : (
    <button type="button" class="target" aria-current={target.isChosen} onClick={target.choose}>
      {rich('<unseen>Choose</unseen> {name} [[only a screen reader hears the tagged words]]', {
        name: <bdi>{name}</bdi>,
        unseen: (words) => <span class="unseen">{words}</span>,
      })}{' '}
      {aside}
    </button>
  );
}

/** A search minds neither case nor accents. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
