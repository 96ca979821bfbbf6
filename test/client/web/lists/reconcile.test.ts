import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyOf, digestOf, roomIn } from '../../../../client/web/lists/content.ts';
import { indexesOf } from '../../../../client/web/lists/played.ts';
import { ACCOUNT_LIMITS } from '../../../../functions/api/limits.ts';
import { listOf, twoDevices } from './device.ts';

describe('edits', () => {
  test('the second of two waits for its owner, and then replaces only the version that they saw', () => {
    const { account, home, school } = twoDevices();
    school.edit('Nile Volga Po Ob').sync();
    expect(home.edit('Nile Volga').sync().where()).toBe('conflict');
    expect(account.answers()).toBe('Nile Volga Po Ob');

    home.overrule();
    school.edit('Ob').sync();
    expect(home.sync().where()).toBe('conflict');
    expect(home.overrule().sync().where()).toBe('account');
    expect(account.answers()).toBe('Nile Volga');
  });

  test('an edit and a deletion are in conflict, whichever comes first', () => {
    const one = twoDevices();
    one.school.edit(null).sync();
    expect([one.home.edit('Ob').sync().where(), one.account.answers()]).toEqual(['conflict', null]);
    const other = twoDevices();
    other.school.edit('Ob').sync();
    expect([other.home.edit(null).sync().where(), other.account.answers()]).toEqual(['conflict', 'Ob']);
    expect(other.home.shown().puzzles).toEqual([{ answer: 'Ob' }]);
  });

  test.each(['Ob', null])('the same change on both devices (%s) is no conflict', (change) => {
    const { home, school } = twoDevices();
    school.edit(change).sync();
    expect(home.edit(change).sync().where()).toBe('account');
  });

  test.each([
    ['another edit', 'Ob Don'],
    ['an edit that undoes it', 'Nile Volga Po'],
    ['a deletion', null],
  ])('a lost reply is no conflict with %s on the same device', (_, next) => {
    const { account, home } = twoDevices();
    expect(home.edit('Ob').loseReply().edit(next).sync().where()).toBe('account');
    expect(account.answers()).toBe(next);
  });

  test('a new list that is deleted before its reply comes is deleted in the account too', () => {
    const { account, home } = twoDevices(null);
    home.edit('Ob').loseReply().edit(null).sync();
    expect(account.list).toBe(null);
  });

  test('a lost reply is no conflict with an edit that was made on top of it elsewhere', () => {
    const { account, home, school } = twoDevices();
    home.edit('Nile Po Ob').loseReply();
    school.fetch();
    school.edit('Nile Po Ob Don').sync();
    expect([home.sync().where(), account.answers()]).toEqual(['account', 'Nile Po Ob Don']);
  });

  test.each(['Nile Po', 'Po Volga Nile', 'Nile Volga Po Ob'])(
    'the edit to %s is not taken for one that arrived',
    (mine) => {
      const { home, school } = twoDevices();
      school.edit('Nile Volga Po Don').sync();
      expect(home.edit(mine).loseReply().sync().where()).toBe('conflict');
    },
  );

  test('an edit that is too large stays here, while what is played still goes', () => {
    const { account, home } = twoDevices();
    home.edit(listOf(`Po ${'x'.repeat(ACCOUNT_LIMITS.listBytes)}`)).play('PO');
    expect([home.sync().where(), account.answers(), account.played()]).toEqual(['too-large', 'Nile Volga Po', 'PO']);
  });

  test('no edit is lost unasked, in any order of edits, plays and lost replies', () => {
    const acts = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('add', 'play', 'afresh', 'lose', 'sync', 'fetch')), {
      maxLength: 30,
      size: 'max',
    });
    const check = (script) => {
      const { account, home, school } = twoDevices('Nile');
      const added = [[], []];
      for (const [at, [who, act]] of script.entries()) {
        const device = [home, school][who];
        const answers = device.shown().puzzles.map(({ answer }) => answer);
        if (act === 'add') added[who].push(`River${at}`);
        const does = {
          add: () => device.edit([...answers, `River${at}`].join(' ')),
          play: () => device.play(answers[at % answers.length].toUpperCase()),
          afresh: device.startAfresh,
          lose: device.loseReply,
          sync: device.sync,
          fetch: device.fetch,
        };
        does[act]();
      }
      for (const device of [home, school]) device.sync();
      for (const [who, device] of [home, school].entries()) {
        const kept = device.where() === 'conflict' ? device.shown() : account.content();
        expect(kept.puzzles.map(({ answer }) => answer)).toEqual(expect.arrayContaining(added[who]));
        if (added[1 - who].length === 0) expect(device.where()).toBe('account');
      }
    };
    fc.assert(fc.property(acts, check), { seed: 27, numRuns: 300 });
  });
});

describe('what has been played', () => {
  test('merges with an edit that moves the indexes, whichever comes first', () => {
    const { account, home, school } = twoDevices();
    school.play('VOLGA').sync();
    home.play('NILE PO').edit('Ob Po Volga').sync();
    school.play('VOLGA').sync();
    expect([home.where(), school.where(), account.list.played]).toEqual(['account', 'account', [2, 1, 2]]);
  });

  test('counts once when a reply is lost, and twice when a puzzle comes round again', () => {
    const { account, home, school } = twoDevices();
    home.play('NILE').loseReply();
    school.play('PO').sync();
    home.sync().play('NILE').sync();
    expect(account.played()).toBe('NILE PO NILE');
  });

  test('of a puzzle that only an edit in conflict has is sent with that edit', () => {
    const { account, home, school } = twoDevices();
    school.edit('Nile').sync();
    home.edit('Nile Ob').play('OB NILE').sync();
    expect(account.played()).toBe('NILE');
    home.overrule().sync();
    expect(account.played()).toBe('NILE OB');
  });

  test('starting afresh reaches the other device, and keeps what that has played since', () => {
    const { account, home, school } = twoDevices();
    home.play('NILE VOLGA').sync();
    school.fetch();
    school.play('PO').sync();
    home.startAfresh().play('NILE').loseReply().sync();
    expect(account.played()).toBe('NILE PO');
    school.play('VOLGA').sync();
    expect(school.played()).toBe('NILE PO VOLGA');
  });

  test('starting afresh forgets a play whose reply is still on its way', () => {
    const { account, home } = twoDevices();
    const hear = home.play('NILE').request();
    home.startAfresh();
    hear();
    expect([home.sync().played(), account.played()]).toEqual(['', '']);
  });

  test('never makes a list too large: the oldest plays give way', () => {
    const full = listOf(`Ob Po ${'x'.repeat(roomIn(listOf('Ob Po ')) - 5)}`);
    const played = indexesOf(['PO', 'PO', 'OB', 'PO'], full);
    expect(played).toEqual([0, 1]);
    expect(JSON.stringify({ ...bodyOf(full), played }).length).toBeLessThanOrEqual(ACCOUNT_LIMITS.listBytes);
  });
});

test('a digest is the same however empty cells are written, and differs for anything that an account keeps', () => {
  const list = listOf('Po');
  expect(digestOf({ ...list, puzzles: [{ clue: null, answer: 'Po', also: [], line: 3 }] })).toBe(digestOf(list));
  const changes = [
    { name: 'Streams' },
    { options: { language: 'it' } },
    { options: { language: 'en', alphabet: { letters: 'po', vowels: 'o' } } },
    { puzzles: [{ answer: 'Po', also: ['Padus'] }] },
    { leftOut: [{ puzzle: { answer: '1' }, reason: 'No letter.' }] },
  ];
  for (const change of changes) expect(digestOf({ ...list, ...change })).not.toBe(digestOf(list));
});
