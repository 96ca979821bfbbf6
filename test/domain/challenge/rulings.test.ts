import { describe, test } from 'vitest';
import { nameHashOf } from '../../../domain/challenge/seal.ts';
import { at, iso } from '../../support/given.ts';
import {
  ADA,
  BEN,
  CLOSES,
  CY,
  challengesOf,
  close,
  given,
  limit,
  link,
  moveClosing,
  remove,
  removeMany,
  rename,
  salted,
  sealed,
} from './given.ts';

describe.each([2, 3])('in rules version %i,', (rulesVersion) => {
  const challenge = challengesOf(rulesVersion);

  describe('closing', () => {
    test('early makes now the closing time', () => {
      given(challenge())
        .when(at(10, close()))
        .thenFacts({ type: 'ClosingBegan', closesAt: iso(10) })
        .thenState({ stage: 'closing', closesAt: iso(10) });
    });

    test('late keeps the closing time', () => {
      given(challenge())
        .when(at(CLOSES + 60, close()))
        .thenFacts({ type: 'ClosingBegan', closesAt: iso(CLOSES) });
    });

    test('happens once', () => {
      given(challenge(), close()).when(close()).thenRefused('challenge-over', { status: 'closing' });
      given(challenge(), sealed()).when(close()).thenRefused('challenge-over', { status: 'closed' });
    });
  });

  describe('the closing time', () => {
    test.each([60, 2 * CLOSES])('moves to %s seconds', (seconds) => {
      given(challenge())
        .when(moveClosing(seconds))
        .thenFacts({ type: 'ClosingMoved', closesAt: iso(seconds) });
    });

    test('keeps to the bounds that it had when it was set', () => {
      given(challenge())
        .when(at(60, moveClosing(60)))
        .thenRefused('closes-in-past');
      given(challenge())
        .when(at(60, moveClosing(90 * 86_400 + 1)))
        .thenRefused('closes-too-late');
    });

    test('cannot be moved once it has come', () => {
      given(challenge())
        .when(at(CLOSES, moveClosing(2 * CLOSES)))
        .thenRefused('challenge-over', { status: 'closing' });
    });
  });

  describe('an entrant', () => {
    test('is removed with a reason', () => {
      given(challenge(), remove(BEN))
        .when(remove(ADA, '  Two   names '))
        .thenFacts({ type: 'EntrantRemoved', entrantId: ADA, reason: 'Two names' })
        .thenState({ removed: [BEN, ADA] });
    });

    test.each([remove, rename, link])('who was removed takes no %o', (ruling) => {
      given(challenge(), remove(ADA)).when(ruling(ADA)).thenRefused('entrant-removed');
    });
  });
});

describe('in rules version 2 alone,', () => {
  const challenge = challengesOf(2);

  test('an entrant is renamed, or given a link, in a fact that holds no name and no token', () => {
    given(challenge())
      .when(rename(ADA))
      .thenFacts({ type: 'EntrantRenamed', entrantId: ADA })
      .when(link(ADA))
      .thenFacts({ type: 'LinkGiven', entrantId: ADA });
  });

  test.each([at(CLOSES, () => null), close(), sealed()])(
    'at the close (%#) an entrant can be renamed with no fact, and not removed',
    (over) => {
      given(challenge(), over).when(rename(ADA)).thenFacts().when(link(ADA)).thenFacts();
      given(challenge(), over).when(remove(ADA)).thenRefused('challenge-over');
    },
  );

  test('after 1,000 rulings it can only be closed', () => {
    given(challenge(), Array(1_000).fill(rename(ADA)))
      .when(rename(ADA))
      .thenRefused('too-many-rulings', { most: 1_000 })
      .when(remove(ADA))
      .thenRefused('too-many-rulings')
      .when(close())
      .thenFacts({ type: 'ClosingBegan', closesAt: iso(0) });
  });

  test('the cap stays, and entrants are removed one at a time', () => {
    given(challenge()).when(limit(5)).thenRefused('challenge-too-old', { field: 'maxEntrants' });
    given(challenge()).when(removeMany(ADA, BEN)).thenRefused('challenge-too-old', { field: 'entrantIds' });
  });
});

describe('in rules version 3 alone,', () => {
  const challenge = challengesOf(3);
  const renamed = { type: 'EntrantRenamed', entrantId: ADA, nameHash: nameHashOf(salted('Ada L')) };

  test('a rename holds the hash of the name, and a link no token', () => {
    given(challenge())
      .when(rename(ADA, 'Ada L'))
      .thenFacts(renamed)
      .when(link(ADA))
      .thenFacts({ type: 'LinkGiven', entrantId: ADA });
  });

  test('many are removed in one fact, which names each once and nobody who had gone', () => {
    given(challenge(), remove(BEN))
      .when(removeMany(ADA, BEN, CY, ADA))
      .thenFacts({ type: 'EntrantsRemoved', entrantIds: [ADA, CY], reason: 'Rude' })
      .thenState({ removed: [BEN, ADA, CY], removedEarly: 3 })
      .when(removeMany(ADA, CY))
      .thenRefused('entrant-removed');
  });

  test('the cap changes, and the terms keep the first', () => {
    given(challenge())
      .when(limit(0))
      .thenFacts({ type: 'LimitChanged', maxEntrants: 0 })
      .thenState({ maxEntrants: 0, terms: { maxEntrants: 10 } });
  });

  test.each([at(CLOSES, () => null), close(), sealed()])(
    'at the close (%#) only a rename and a removal are facts',
    (over) => {
      given(challenge(), over)
        .when(rename(ADA, 'Ada L'))
        .thenFacts(renamed)
        .when(link(ADA))
        .thenFacts()
        .when(limit(5))
        .thenRefused('challenge-over')
        .when(remove(ADA))
        .thenFacts({ type: 'EntrantRemoved', entrantId: ADA, reason: 'Rude' });
    },
  );

  test('an amendment leaves it closed, with the entries that were sealed', () => {
    const scenario = given(challenge(), remove(BEN), sealed());
    const { sealed: before } = scenario.set.state;
    scenario
      .when(remove(ADA))
      .thenState({ stage: 'closed', version: 5, sealed: before, removed: [BEN, ADA], removedEarly: 1 });
  });

  test('removals do not count towards the 1,000 rulings, and are taken after them', () => {
    given(challenge(), remove(CY), Array(999).fill(link(ADA)), limit(5))
      .when(rename(ADA))
      .thenRefused('too-many-rulings', { most: 1_000 })
      .when(remove(ADA))
      .thenState({ removed: [CY, ADA] })
      .when(removeMany(BEN))
      .thenState({ removed: [CY, ADA, BEN] })
      .when(close())
      .thenFacts({ type: 'ClosingBegan', closesAt: iso(0) });
  });
});
