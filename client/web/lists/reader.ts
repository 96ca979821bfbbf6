// A worker that reads a list, so that a long one never holds up typing.
import { type ListOptions, readDecoded, type Source } from '../../../puzzles/reader/read-decoded.ts';

export interface ListRequest {
  readonly source: Source;
  readonly options: ListOptions;
}

addEventListener('message', async ({ data }: MessageEvent<ListRequest>) =>
  postMessage(await readDecoded(data.source, data.options)),
);
