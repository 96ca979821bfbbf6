// The audit of a series, which the SDK imports on demand. It is a file of its own because its calendar is large.
// Exporting all of later.ts as well keeps what the three files share in one chunk, and so the first load in two scripts.
export { auditSeries } from '../../domain/series/audit/audit.ts';
export { seriesLines } from '../sdk/series-export.ts';
export * from './later.ts';
