// A worker that reads a list, so that a long one never holds up typing.
import { readClass } from '../../../puzzles/reader/class/read-decoded.ts';
import type { ClassOptions } from '../../../puzzles/reader/class/reading.ts';
import { type ListOptions, readDecoded, type Source } from '../../../puzzles/reader/read-decoded.ts';

export type ListRequest = { readonly source: Source } & (
  | { readonly of: 'puzzles'; readonly options: ListOptions }
  | { readonly of: 'people'; readonly options: ClassOptions }
);

addEventListener('message', async ({ data }: MessageEvent<ListRequest>) =>
  postMessage(
    await (data.of === 'people' ? readClass(data.source, data.options) : readDecoded(data.source, data.options)),
  ),
);
