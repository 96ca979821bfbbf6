// A worker that turns a file's bytes into text. Its model of encodings is large, so it is fetched only for a file.
import { decodedAs, textOf } from '../../../puzzles/reader/text-of.ts';

export interface DecodeRequest {
  readonly bytes: Uint8Array;
  readonly codePages: readonly string[];
  /** Where the person has named it. */
  readonly encoding?: string | undefined;
}

addEventListener('message', ({ data: { bytes, codePages, encoding } }: MessageEvent<DecodeRequest>) =>
  postMessage(encoding === undefined ? textOf(bytes, codePages) : decodedAs(bytes, encoding)),
);
