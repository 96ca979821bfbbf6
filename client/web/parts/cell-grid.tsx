// Every cell of a file with what became of it, and the controls by which a person says what the file holds.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import type { ShownCell, ShownRow } from '../../../puzzles/reader/shown.ts';
import { withRole } from './column-roles.ts';
import { Check, Select } from './forms.tsx';
import { GridSettings, type GridSettingsProps } from './grid-settings.tsx';
import { Pager, usePaging } from './pager.tsx';

const A_PAGE = { rows: 100, columns: 30 } as const;
/** A file with no line ends is one cell of megabytes. */
const MOST_CHARACTERS = 1_000;
const NOT_USED = t('Not used [[a column of a file]]');

interface Props<Role extends string> extends GridSettingsProps<Role> {
  readonly roles: readonly { readonly role: Role; readonly label: string }[];
  /** Of the cells' text. */
  readonly language?: string;
}

export function CellGrid<Role extends string>(props: Props<Role>): VNode {
  const { grid, roles, needed, language, onColumns } = props;
  const [wantsUnused, setWantsUnused] = useState(false);
  const withUnused = useMemo(() => grid.rows.filter(hasUnused), [grid.rows]);
  const widest = useMemo(() => grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0), [grid.rows]);
  const rows = wantsUnused && withUnused.length > 0 ? withUnused : grid.rows;
  const down = usePaging(rows.length, A_PAGE.rows);
  const across = usePaging(Math.max(widest, grid.columns.length), A_PAGE.columns);
  const places = Array.from({ length: across.to - across.from }, (_, n) => across.from + n);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo({ top: 0 }), [down.from, wantsUnused]);

  const options = [...roles.map(({ role, label }) => [role, label] as const), ['skip', NOT_USED] as const];
  const heading = (at: number): VNode | string => {
    const label =
      grid.layout === 'stacked' ? t('Line {number}', { number: at + 1 }) : t('Column {number}', { number: at + 1 });
    const role = grid.columns[at];
    return role === undefined ? (
      label
    ) : (
      <Select<Role | 'skip'>
        label={grid.names[at] ? `${label}: ${grid.names[at]}` : label}
        value={role}
        options={role === needed && grid.columns.length === 1 ? options.filter(([each]) => each === role) : options}
        onChange={(chosen) => onColumns(withRole(grid.columns, at, chosen, needed))}
      />
    );
  };
  /** A cell says its role only where the heading above it does not. */
  const roleIn = (cell: ShownCell<Role> | undefined, at: number): string | undefined =>
    cell?.role === grid.columns[at] ? undefined : roles.find(({ role }) => role === cell?.role)?.label;

  return (
    <div class="stack">
      <GridSettings {...props} />
      {across.count > 2 && (
        <p class="aside sideways">
          {t('There are {count, plural, other {# columns}}. Slide the grid to see them all.', { count: across.count })}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class="cell-grid" aria-label={t('Every cell')} tabIndex={0} ref={frame}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('Line [[column heading: the number of a line in a file]]')}</th>
              {places.map((at) => (
                <th key={at} scope="col">
                  {heading(at)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(down.from, down.to).map(({ line, cells }, n) => (
              <tr key={n}>
                <th scope="row">{line}</th>
                {places.map((at) => (
                  <Cell key={at} cell={cells[at]} label={roleIn(cells[at], at)} language={language} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Pager paging={down} of="rows" />
      <Pager paging={across} of="columns" />
      {withUnused.length > 0 && (
        <Check
          label={t('Show only the {count, plural, one {# row} other {# rows}} with text that is not used', {
            count: withUnused.length,
          })}
          checked={wantsUnused}
          onChange={(checked) => {
            setWantsUnused(checked);
            down.show(0);
          }}
        />
      )}
    </div>
  );
}

function hasUnused({ cells }: ShownRow<string>): boolean {
  return cells.some(({ reason }) => reason !== undefined);
}

interface CellProps {
  readonly cell: ShownCell<string> | undefined;
  readonly label: string | undefined;
  readonly language: string | undefined;
}

function Cell({ cell, label, language }: CellProps): VNode {
  if (cell === undefined) return <td />;
  const { text, reason } = cell;
  const note = reason === undefined ? label : t('Not used: {reason}', { reason });
  return (
    <td class={reason === undefined ? undefined : 'unused'}>
      <bdi lang={language}>{text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text}</bdi>
      {note && <small> {note}</small>}
    </td>
  );
}
