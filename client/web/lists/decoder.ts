// A worker that turns a file's bytes into text. Its model of encodings is large, so it is fetched only for a file.
import { textOf } from '../../../puzzles/reader/text-of.ts';

export interface DecodeRequest {
  readonly bytes: Uint8Array;
  readonly codePages: readonly string[];
}

addEventListener('message', ({ data }: MessageEvent<DecodeRequest>) => postMessage(textOf(data.bytes, data.codePages)));
