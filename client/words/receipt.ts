import type { Receipt } from '../../domain/model/commit.ts';

/** As `fairwheel verify --receipt` takes it. */
export function receiptText({ version, hash }: Receipt): string {
  return `${version}:${hash}`;
}
