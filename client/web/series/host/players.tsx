// Those who have joined a daily puzzle. There may be thousands, so they are fetched only when asked for.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { byName } from '../../../words/challenges.ts';
import { shownName } from '../../../words/entries.ts';
import { usePolled } from '../../challenge/use-polled.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Failure } from '../../parts/forms.tsx';
import { Pager, usePaging } from '../../parts/pager.tsx';
import { MemberRulings } from './member-rulings.tsx';

const NAMES_A_PAGE = 50;

export function Players({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const { value, failure, again } = usePolled(
    () => host.members().then(byName),
    () => null,
  );
  const [search, setSearch] = useState('');
  const [chosenId, choose] = useState<string | null>(null);
  const found = (value ?? []).filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const paging = usePaging(found.length, NAMES_A_PAGE);
  const chosen = value?.find(({ memberId }) => memberId === chosenId);
  const changed = (): void => {
    again();
    onChanged();
  };
  return (
    <div class="stack">
      <input
        type="search"
        aria-label={t('Search the players')}
        placeholder={t('Search [[placeholder]]')}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <Failure text={failure} />
      <div class="row">
        {found.slice(paging.from, paging.to).map(({ memberId, name }) => (
          <button key={memberId} type="button" class="quiet" onClick={() => choose(memberId)}>
            <bdi>{shownName(name)}</bdi>
          </button>
        ))}
      </div>
      <Pager paging={paging} of="names" />
      {chosen && (
        <Dialog title={shownName(chosen.name)} onClose={() => choose(null)}>
          <MemberRulings
            host={host}
            member={chosen}
            members={value ?? []}
            onChanged={changed}
            onDone={() => choose(null)}
          />
        </Dialog>
      )}
    </div>
  );
}
