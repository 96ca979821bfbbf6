// Some of a person's things: the most recent few, a search, and the rest on request.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

const SHOWN = 3;

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly address: string;
  readonly note: string;
  /** The note is something to see to. */
  readonly isDoubtful?: boolean;
  readonly action?: VNode;
}

interface Props {
  /** In the plural. */
  readonly noun: string;
  /** The most recent first. */
  readonly rows: readonly Row[];
  /** Given while there are older rows. It fetches them, when somebody searches or asks for all. */
  readonly onWantAll?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function Shelf({ noun, rows, onWantAll, children }: Props): VNode | null {
  const heading = useId();
  const [search, setSearch] = useState('');
  const [isOpen, setOpen] = useState(false);
  if (rows.length === 0 && !children) return null;
  const words = plain(search).split(/\s+/).filter(Boolean);
  const found = rows.filter(({ name }) => words.every((word) => plain(name).includes(word)));
  const isLong = rows.length > SHOWN;
  const shown = isOpen || words.length > 0 ? found : found.filter(({ isDoubtful }, at) => at < SHOWN || isDoubtful);
  return (
    <section class="shelf" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>Your {noun}</h2>
        {(isLong || search) && (
          <input
            type="search"
            aria-label={`Search your ${noun}`}
            placeholder="Search"
            value={search}
            onInput={({ currentTarget }) => {
              setSearch(currentTarget.value);
              onWantAll?.();
            }}
          />
        )}
      </header>
      <ul>
        {shown.map(({ id, name, address, note, isDoubtful, action }) => (
          <li key={id}>
            <a href={address}>
              <bdi>{name}</bdi> <small class={isDoubtful ? 'doubt' : 'aside'}>{note}</small>
            </a>
            {action}
          </li>
        ))}
      </ul>
      <p class={found.length === 0 && search ? 'aside' : 'unseen'} role="status">
        {words.length > 0 && `${found.length || 'None'} found.`}
      </p>
      {isLong && words.length === 0 && (
        <button
          type="button"
          class="quiet"
          aria-expanded={isOpen}
          onClick={() => {
            setOpen(!isOpen);
            onWantAll?.();
          }}
        >
          {isOpen ? `Show fewer ${noun}` : `Show all ${onWantAll ? '' : `${rows.length} `}${noun}`}
        </button>
      )}
      {children}
    </section>
  );
}

/** A search minds neither case nor accents. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
