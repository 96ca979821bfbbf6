// How a series' facts are stored in the records table.
import { applySeriesFact, type SeriesState } from '../../../domain/series/log.ts';
import type { SeriesFact } from '../../../domain/series/schema.ts';
import type { About } from './challenge-log.ts';
import { numberKey, storedJson } from './item.ts';
import { rowKey } from './kinds.ts';
import type { Loaded, LogFormat, Logged } from './log-store.ts';

/** Puzzles that were put in the bank together. */
export interface Batch {
  readonly id: string;
  readonly size: number;
}

export interface LoggedSeriesFact extends Logged<SeriesFact> {
  /** It signs the log as far as this fact. */
  readonly seal: string;
  /** Beside the first fact. */
  readonly about?: About | undefined;
  /** Beside a fact that adds to the bank. */
  readonly batch?: Batch | undefined;
}

export type StoredSeries = SeriesState & { readonly about: About; readonly batches: readonly Batch[] };
export type LoadedSeries = Loaded<StoredSeries, LoggedSeriesFact>;

export const SERIES_LOG: LogFormat<StoredSeries, LoggedSeriesFact> = {
  keyOf: (id, version) => rowKey('seriesFacts', id, numberKey(version)),
  versionOf: (item) => Number(item.sk?.S),
  tombstone: 999_999,
  write: ({ commit, fingerprint, seal, about, batch }) => ({
    json: { S: JSON.stringify({ commit, fingerprint, seal, about, batch }) },
  }),
  read: (item) => storedJson(item, 'json'),
  apply(state, { commit, batch, about = state?.about }) {
    if (about === undefined) throw new Error("A series' first fact has nothing beside it.");
    return {
      ...applySeriesFact(state, commit),
      about,
      batches: [...(state?.batches ?? []), ...(batch ? [batch] : [])],
    };
  },
  reducer: 1,
  keepsKey: () => true,
};
