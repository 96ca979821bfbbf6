// How a file is cut into a grid, in a teacher's words.

import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { LAYOUTS, type Layout, type Separator } from '../../../puzzles/reader/options.ts';
import type { ShownGrid } from '../../../puzzles/reader/shown.ts';
import { type Columns, withCount } from './column-roles.ts';
import { Select } from './forms.tsx';
import { NumberField } from './number-field.tsx';

const SEPARATOR_LABELS: Readonly<Record<Separator, string>> = {
  tab: t('Tabs [[the character]]'),
  pipe: t('Bars |'),
  semicolon: t('Semicolons ;'),
  comma: t('Commas ,'),
  colon: t('A colon :'),
  dash: t('A dash –'),
  hyphen: t('A hyphen -'),
  equals: t('An equals sign ='),
  brackets: t('Brackets ( )'),
  symbol: t('A symbol, such as # or /'),
  question: t('A question mark ?'),
  any: t('A dash, a colon or ='),
  space: t('Spaces [[the character]]'),
  none: t('Nothing: keep lines whole'),
};

const LAYOUT_LABELS: Readonly<Record<Layout, string>> = {
  rows: t('One puzzle in each row'),
  cells: t('One puzzle in each cell'),
  wrapped: t("A row's cells make one answer"),
  stacked: t('A puzzle takes several lines'),
  blocks: t('Groups, each under its category'),
  'category-rows': t('A row begins with its category'),
  'category-columns': t('A column begins with its category'),
};

const LINES_A_PUZZLE = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface GridSettingsProps<Role extends string> {
  readonly grid: ShownGrid<Role>;
  /** The role that one column must always have. */
  readonly needed?: Role;
  /** Those that are offered, besides the one in use. */
  readonly separators: readonly Separator[];
  readonly onColumns: (columns: Columns<Role>) => void;
  readonly onSeparator: (separator: Separator) => void;
  readonly onFromLine: (line: number) => void;
  readonly onSheet: (sheet: string) => void;
  /** Without it, no layout is offered. */
  readonly onLayout?: (layout: Layout) => void;
  /** Further settings, which go beside these. */
  readonly children?: ComponentChildren;
}

export function GridSettings<Role extends string>(props: GridSettingsProps<Role>): VNode {
  const { layout, separator, columns, fromLine, sheets, sheet } = props.grid;
  return (
    <div class="grid-settings">
      {sheets.length > 1 && (
        <Select
          label={t('Sheet [[of a workbook]]')}
          value={sheet ?? 'all'}
          options={[...sheets.map((name) => [name, name] as const), ['all', t('All the sheets')]]}
          onChange={props.onSheet}
        />
      )}
      {props.onLayout && (
        <Select
          label={t('Layout [[of a list in a file]]')}
          value={layout}
          options={LAYOUTS.map((each) => [each, LAYOUT_LABELS[each]])}
          onChange={props.onLayout}
        />
      )}
      {layout === 'stacked' && (
        <Select
          label={t('Lines to a puzzle')}
          value={columns.length}
          options={[...new Set([...LINES_A_PUZZLE, columns.length])].map((count) => [count, String(count)])}
          onChange={(count) => props.onColumns(withCount(columns, count, props.needed))}
        />
      )}
      {separator !== null && (
        <Select
          label={t('Split lines at')}
          value={separator}
          options={[...new Set([...props.separators, separator])].map((each) => [each, SEPARATOR_LABELS[each]])}
          onChange={props.onSeparator}
        />
      )}
      <NumberField label={t('Start at line')} value={fromLine} onChange={props.onFromLine} />
      {props.children}
    </div>
  );
}
