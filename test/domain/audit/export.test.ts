import { expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { auditExport, MOST_EXPORT_BYTES, readExport, writeExport } from '../../../domain/audit/export.ts';
import { textOf } from '../../../puzzles/reader/text-of.ts';
import { at, classic, given, guess, solved, spun } from '../../support/given.ts';

const table = classic('Ёжик {в} "тумане" \\', { turnSeconds: 30 }, { language: 'ru', players: ['Аня', '李雷 🎲'] });
const { commits } = given(table, at(1.12, spun(200)), guess('ж'), solved()).table;

const lines = (write = JSON.stringify, end = '\n') => commits.map((commit) => write(commit) + end).join('');
const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const asText = (file) => (typeof file === 'string' ? file : textOf(file).text);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test('an export is one commit a line, in ASCII', () => {
  const text = writeExport(commits);
  expect(text).toMatch(/^([ -~]+\n){4}$/);
  expect(
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(commits);
});

test.each([
  ['as written', writeExport(commits)],
  ['as UTF-8 bytes', utf8(lines())],
  ['with no last line end', lines().trim()],
  ['with CRLF', lines(undefined, '\r\n')],
  ['with CR', lines(undefined, '\r')],
  ['with blank lines', `\n${lines(undefined, '\n \t\n\n')}`],
  ['with a BOM', utf8(`\uFEFF${lines()}`)],
  ['as text with a BOM on every line', lines((commit) => `\uFEFF${JSON.stringify(commit)}`)],
  ['in UTF-16 with a BOM', utf16(`\uFEFF${lines(undefined, '\r\n')}`)],
  ['in UTF-16 without one', utf16(lines())],
  ['in big-endian UTF-16', utf16(`\uFEFF${lines()}`).swap16()],
  ['with its keys reordered', lines((commit) => JSON.stringify(commit, reversed))],
  ['pretty-printed', lines((commit) => JSON.stringify(commit, null, 2))],
  ['as an array', JSON.stringify(commits, null, '\t')],
  ["in PowerShell's wrapper", JSON.stringify({ value: commits, Count: 4 })],
  ["with PowerShell's times", lines().replace(/\.?0+Z/g, (end) => (end.startsWith('.') || end === '0Z' ? 'Z' : end))],
  ['with times in another zone', lines().replace(/T18:([\d:.]+)Z/g, ' 20:$1+0200')],
  ['as a history reply', JSON.stringify({ commits, next: null })],
  [
    'as two pages',
    JSON.stringify({ commits: commits.slice(0, 1), next: 1 }) + JSON.stringify({ commits: commits.slice(1) }),
  ],
])('an export %s verifies the same', (_, file) => {
  expect(readExport(asText(file)).commits).toEqual(commits);
  expect(auditExport(asText(file))).toEqual({ ...audit(commits), status: 'sound' });
});

test('a time that is another instant is not put right', () => {
  expect(auditExport(lines().replace('01.120Z', '01.1201Z')).status).toBe('unsound');
  expect(auditExport(lines().replace('01.120Z', '01.120+01:00')).status).toBe('unsound');
});

test('a file that is cut at any byte says so, unless the cut is between commits', () => {
  const bytes = utf8(lines());
  for (let size = 1; size < bytes.length - 1; size++) {
    const { status, fault } = auditExport(new TextDecoder().decode(bytes.subarray(0, size)));
    const line = bytes.subarray(0, size).filter((byte) => byte === 10).length + 1;
    if (bytes[size] === 10 || bytes[size - 1] === 10) expect(status).toBe('unfinished');
    else expect([status, fault.detail]).toEqual(['unreadable', expect.stringMatching(`cut off.* line ${line} `)]);
  }
});

test.each([
  ['an empty file', ' \r\n', /empty/],
  ['an empty list', '[]', /no commit/],
  ['other JSON', '{"game": {"id": "a"}}', /no commit/],
  ['other text', `${lines()}Ada won`, /Line 5 is not JSON/],
  ['broken JSON', lines().replace('"version":2', '"version":two'), /line 2 is not valid JSON/],
  ['a line that was wrapped', lines().replace('"Spun"', '"Sp\nun"'), /Line 2 is cut off/],
  [
    'a code page',
    Buffer.from(
      lines()
        .replaceAll('Аня', 'Zoë')
        .replace(/[^\n-ÿ]/g, 'é'),
      'latin1',
    ),
    /not text in UTF-8/,
  ],
  ['a depth that PowerShell cut', JSON.stringify({ ...commits[0], events: ['@{type=GameCreated}'] }), /-Depth/],
  ['a file past the limit', ' '.repeat(MOST_EXPORT_BYTES + 1), /larger than 64 MB/],
  ['endless nesting', '['.repeat(2e6), /far more than/],
])('%s is unreadable, and the message says why', (_, file, detail) => {
  expect(auditExport(asText(file))).toMatchObject({
    status: 'unreadable',
    fault: { detail: expect.stringMatching(detail) },
  });
});
