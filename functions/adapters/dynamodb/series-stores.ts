// This container's stores for series. They stand apart from the others so that no move loads them.
import { LogStore } from './log-store.ts';
import { table } from './own-stores.ts';
import { SERIES_LOG } from './series-log.ts';
import { SeriesSecretStore } from './series-secrets.ts';

export const seriesLog = new LogStore(table('records'), SERIES_LOG);
export const seriesSecrets = new SeriesSecretStore(table('secrets'));
