import { t } from '../../../languages/t.ts';
import type { ClassOptions, ClassReading } from '../../../puzzles/reader/class/reading.ts';
import { codePagesFor } from '../../../puzzles/reader/code-pages.ts';
import { isText } from '../../../puzzles/reader/formats.ts';
import type { Source } from '../../../puzzles/reader/open.ts';
import type { ListOptions } from '../../../puzzles/reader/options.ts';
import type { ListReading } from '../../../puzzles/reader/reading.ts';
import type { Decoded } from '../../../puzzles/reader/text-of.ts';
import type { DecodeRequest } from './decoder.ts';
import type { ListRequest } from './reader.ts';

/** The build puts the workers' hashed names here. */
declare const LIST_READER_URL: string;
declare const DECODER_URL: string;

function ask<Reply>(url: string, request: DecodeRequest | ListRequest, signal?: AbortSignal): Promise<Reply> {
  const worker = new Worker(url, { type: 'module' });
  signal?.addEventListener('abort', () => worker.terminate());
  return new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () =>
      reject(new Error(t('The reader could not be loaded. Check your connection, and try again.')));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

export function decode(bytes: Uint8Array): Promise<Decoded> {
  return ask(DECODER_URL, { bytes, codePages: [] });
}

/** A file is read again at each change to its grid, and the decoder is slow to start. */
const lastDecoded = new WeakMap<Uint8Array, { readonly how: string; readonly decoded: Decoded }>();

async function sourceOf(
  given: Uint8Array | string,
  options: ListOptions | ClassOptions,
  signal?: AbortSignal,
): Promise<Source> {
  if (typeof given === 'string') return { text: given };
  if (!isText(given)) return given;
  const request = { codePages: codePagesFor(options), encoding: options.encoding };
  const how = JSON.stringify(request);
  const last = lastDecoded.get(given);
  if (last?.how === how) return last.decoded;
  const decoded = await ask<Decoded>(DECODER_URL, { bytes: given, ...request }, signal);
  lastDecoded.set(given, { how, decoded });
  return decoded;
}

export async function readList(
  given: Uint8Array | string,
  options: ListOptions,
  signal?: AbortSignal,
): Promise<ListReading> {
  return ask(LIST_READER_URL, { of: 'puzzles', source: await sourceOf(given, options, signal), options }, signal);
}

export async function readClassList(
  given: Uint8Array | string,
  options: ClassOptions,
  signal: AbortSignal,
): Promise<ClassReading> {
  return ask(LIST_READER_URL, { of: 'people', source: await sourceOf(given, options, signal), options }, signal);
}
