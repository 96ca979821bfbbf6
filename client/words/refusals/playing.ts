// The refusals of creating, joining and playing a game. They are in the page's first load, so others go in `hosting.ts`.
import { t } from '../../../languages/t.ts';
import type { Told, Wordings } from '../../../languages/wording.ts';
import { wait } from './wait.ts';

export const SEAT_GONE: string = t('That player or team is no longer in the game.');
const NO_PACK = t('That pack is gone from the server, or has too few puzzles that suit these rules. Choose another.');
const ENGLISH_BOTS = t('Bots play only in English. Choose English puzzles, or play without bots.');

/** What is wrong with text that somebody typed. It is shown beside the box, so it need not say which. */
export function textFault({ fault, field, most = 0 }: Told): string | undefined {
  const isName = /^(name|players|teams)/.test(String(field));
  if (fault === 'blank') return isName ? t('A name must not be blank.') : t('That must not be blank.');
  if (fault === 'no-letter') return t('Your answer must hold a letter or a digit.');
  if (fault === 'too-long')
    return isName
      ? t('A name must be at most {most, plural, one {# character} other {# characters}}.', { most })
      : t('That must be at most {most, plural, one {# character} other {# characters}}.', { most });
  if (fault === 'hidden')
    return isName
      ? t('A name must not hold hidden control or direction-changing characters.')
      : t('That must not hold hidden control or direction-changing characters.');
  return undefined;
}

export const PLAYING: Wordings = {
  'invalid-field': textFault,
  'blank-field': (told) => textFault({ ...told, fault: 'blank' }),
  'hidden-characters': (told) => textFault({ ...told, fault: 'hidden' }),
  'no-such-pack': NO_PACK,
  'no-pack-in-language': NO_PACK,
  'pack-in-other-language': NO_PACK,
  'too-few-puzzles': ({ field }) =>
    field === 'pack' ? NO_PACK : t('Too few of these puzzles suit these rules. Add more, or change the rules.'),
  'seats-fixed': ({ min = '' }) => t('This game seats {min, plural, one {# player} other {# players}}.', { min }),
  'seats-out-of-range': ({ min = '', max = '' }) => t('This game seats from {min} to {max} players.', { min, max }),
  'seat-empty': SEAT_GONE,
  'seat-not-a-person': SEAT_GONE,
  'seat-not-a-team': SEAT_GONE,
  'no-bots-in-mode': t('A bot cannot play this game.'),
  'no-bots-in-language': ENGLISH_BOTS,
  'no-bots-in-alphabet': ENGLISH_BOTS,
  'needs-account': t(
    'Only people who have been let in can host here. Ask whoever runs this server for a sign-in link.',
  ),
  'needs-create-key': t("This server needs its create key, or an account's. Ask whoever runs it."),
  'bad-account-key': t("Your account's key has stopped working. Sign in again, from the home screen."),
  'account-disabled': t('This account has been disabled. Ask whoever runs this server.'),
  'only-host-rematches': t('Only the host may start a rematch.'),
  'no-such-game': t('There is no game with this id.'),
  'no-such-code': t('No game has this code. It may be mistyped, or have expired.'),
  'others-turn': ({ name = '' }) => t('The turn belongs to {name}.', { name }),
  'others-round': t('This round is for one player.'),
  'turn-passed': t('The turn passed while this move was on its way.'),
  'not-started': t('The game has not started yet.'),
  'already-started': t('The game has already started.'),
  'too-few-players': ({ min = '' }) =>
    t('This game needs at least {min, plural, one {# player} other {# players}}.', { min }),
  paused: t('The game is paused.'),
  locked: t('The game is locked. Ask the host to unlock it.'),
  'not-ended': t('The game has not ended.'),
  'previous-not-ended': t('The previous game has not ended.'),
  'already-rematched': t('The previous game already has a rematch.'),
  'team-stays': t('A team keeps its seat. Only the host can remove it.'),
  'play-not-open': t('Play has not opened yet.'),
  'puzzle-gone': t('That puzzle is no longer in play.'),
  'seat-taken': t('That seat is not free.'),
  'move-not-in-round': t('You cannot do that in this round.'),
  'next-first': t('That round ran out of time. Ask for the next puzzle first.'),
  'spin-first': t('Spin the wheel first.'),
  'letter-first': t('You have spun: call a letter first.'),
  'no-guesses-left': t('You have no guesses left: solve, or pass.'),
  'guesses-left': t('You still have guesses. To decline to solve, spin again.'),
  'solve-after-hit': t('You may solve only directly after a hit.'),
  'buzz-first': t('Buzz first.'),
  'nobody-buzzed': t('Nobody has buzzed.'),
  'already-buzzed': t('You have buzzed: now solve.'),
  'locked-out': t('You are out of this toss-up.'),
  'bonus-letters-first': t('Call three consonants and a vowel first.'),
  'bonus-letters-called': t('Your letters are called: now solve.'),
  'vowel-too-dear': t('You do not have enough to buy a vowel.'),
  'already-called': ({ letter = '' }) => t('{letter} has been called already.', { letter }),
  'no-consonants-left': t('No consonants are left to find.'),
  'no-vowels-left': t('No vowels are left to find.'),
  'game-over': t('The game is over.'),
  'no-free-seat': ({ max = '' }) => t('The game is full: it seats {max}.', { max }),
  'too-many-joins': t('Too many people have joined this game. Start another.'),
  'name-in-game': ({ name = '' }) => t('Somebody here is already called {name}.', { name }),
  'name-barred': t('The host removed a player of that name. Choose another, or ask the host to let you back.'),
  'name-twice': ({ name = '' }) => t('The name {name} is there twice.', { name }),
  'not-a-letter': t("Call one letter of this game's alphabet."),
  'not-a-consonant': ({ letter = '' }) => t('{letter} is a vowel. Call a consonant.', { letter }),
  'not-a-vowel': ({ letter = '' }) => t('{letter} is a consonant. Call a vowel.', { letter }),
  'too-many-codes': ({ seconds = 0 }) =>
    `${t('Too many wrong codes have come from your network. A link or a QR code still works.')} ${wait(seconds)}`,
  'too-many-creates': ({ most = 0, seconds = 0 }) =>
    `${t('One account or one network can create {most, number} games and challenges an hour.', { most })} ${wait(seconds)}`,
  internal: ({ requestId = '' }) =>
    t('Something broke on the server. Its log has the cause, under request {requestId}.', { requestId }),
};
