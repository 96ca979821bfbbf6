// Seeded games of random legal, illegal and late commands, in every mode and version. Every third game is thick with rulings.
import { MODES } from '../../domain/model/names.ts';
import { isShut } from '../../domain/model/state.ts';
import { timeoutDueAt } from '../../domain/model/time.ts';
import { ANYONE, HOST, Table } from './table.ts';

// Odd enough that none can turn up in a log by chance, and none holds another.
export const ANSWERS = [
  'QUIZ NIGHT',
  'JAZZ & JAM',
  "FOX'S DEN 42",
  'CAFÉ VOILÀ',
  'YO-YO WHIZ',
  'RHYTHMS',
  'KIWI JUMP',
  'EAU-IO',
  'WALTZ BY',
  'ZEBRA COVE',
  'MOSSY PUG',
  'TWIG HUT',
];

/** A small seeded generator: `random(n)` is a whole number below n. */
export function seededRandom(seed) {
  let value = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (size) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return Math.floor((value / 2 ** 32) * size);
  };
}

export const pick = (random, items) => items[random(items.length)];

function randomTable(seed, mode = MODES[seed % MODES.length]) {
  const random = seededRandom(seed);
  const many = mode === 'classic' || mode === 'show';
  const names = many ? ['Ada', 'Ben', 'Cy'].slice(0, 2 + random(2)) : ['Ada'];
  const seats = pick(random, [{ players: names }, { players: names }, { teams: names }, {}]);
  if (many && seats.players && random(3) === 0) seats.players = [...names, { bot: 'easy' }];
  const rules = {
    leadSeconds: pick(random, [0, 0, 3]),
    ...(many && { rounds: 1 + random(2), turnSeconds: pick(random, [null, 30]) }),
    ...(mode === 'classic' && { wheel: [100, 500, 900, 0, 'bankrupt'] }),
    ...(mode === 'show' && { tossUps: random(3), bonusRound: random(4) > 0 }),
  };
  const first = random(ANSWERS.length);
  const answers = [...ANSWERS.slice(first), ...ANSWERS.slice(0, first)].slice(0, mode === 'show' ? 7 : 3);
  const isSecond = Math.floor(seed / MODES.length) % 2 === 1;
  const terms = isSecond ? secondVersion(mode, rules, answers, random) : { rules, puzzles: answers };
  return { table: new Table({ mode, ...seats, ...terms, seed: String(seed) }), random };
}

function secondVersion(mode, rules, answers, random) {
  const added = {
    rounds: 1 + random(2),
    ...(mode === 'classic' && { maxMisses: pick(random, [null, 3, 6]) }),
    ...(['solo', 'classic', 'show'].includes(mode) && { spins: pick(random, ['own', 'shared']) }),
  };
  const puzzles = answers.map((answer, at) => (random(2) ? { answer } : { answer, also: [`OTHERWISE ${at}`] }));
  return { rulesVersion: 2, rules: { ...rules, ...added }, puzzles };
}

export function randomMove(table, random, type) {
  const letter = random(2) ? pick(random, [...table.answer]) : pick(random, [...'aeioubcdfgrstxz3', 'ab', '']);
  const fields = {
    spin: random(5) ? { entropy: `e${random(1e6)}` } : {},
    guess: { letter },
    vowel: { letter: random(4) ? pick(random, [...'aeiou']) : letter },
    solve: { answer: random(3) ? 'not even close' : (table.also ?? table.answer).toLowerCase() },
    pass: {},
    buzz: { seat: random(table.state.players.length) },
  };
  return { type, ...fields[type] };
}

function randomRuling(table, random) {
  const seat = random(table.state.players.length + 1);
  const amount = random(900) - 400;
  return pick(random, [
    ...['start', 'pause', 'resume', 'skip', 'lock', 'unlock', 'unlock', 'peek'].map((type) => ({ type })),
    ...['turn', 'accept', 'remove', 'unlock'].map((type) => ({ type, seat })),
    { type: 'adjust', seat, amount, reason: 'a slip', account: pick(random, ['bank', 'winnings']) },
    { type: 'bot', level: 'normal' },
    ...(table.state.rulesVersion > 1 ? [{ type: 'rename', seat, name: pick(random, ['Dee', 'Eve']) }] : []),
  ]);
}

/** Moves the table's clock on, and returns a command with its sender. */
function randomCommand(table, random, hostMeddles) {
  const { game } = table;
  const join = { type: 'join', name: pick(random, ['Ada', 'Ben', 'Cy', 'Dee']) };
  const player = { role: 'player', seat: random(game.players.length + 1) };
  table.now += random(900);
  if (game.status === 'lobby') return random(3) ? [join, ANYONE] : [{ type: 'start' }, HOST];
  if (game.status === 'paused' && random(2)) return [{ type: 'resume' }, pick(random, [HOST, player])];
  if (!isShut(game) && random(4) === 0) return [join, ANYONE];
  if (hostMeddles && random(2)) return [randomRuling(table, random), HOST];
  const roll = random(100);
  if (roll < 8) return [randomRuling(table, random), random(5) ? HOST : player];
  if (roll < 10) return [join, ANYONE];
  if (roll < 11) return [{ type: 'leave' }, player];
  if (roll < 25) return [randomMove(table, random, pick(random, ['spin', 'guess', 'vowel', 'solve', 'buzz'])), player];
  const due = timeoutDueAt(game);
  if (due !== null && roll < (game.turn === null ? 75 : 30)) {
    table.now = Math.max(table.now, due - random(2) * random(2));
    if (game.turn === null || random(2)) return [{ type: 'timeout' }, ANYONE];
  }
  const move = randomMove(table, random, pick(random, game.actions) ?? 'pass');
  if (game.players[game.turn]?.bot) delete move.entropy;
  return [move, random(6) ? table.senderOf(move) : HOST];
}

/** Plays until the game ends, or for `commands` tries. With `finish`, the host ends a game that is still going. */
export function randomGame(seed, { mode, commands = 400, finish = true, afterEach = () => {} } = {}) {
  const { table, random } = randomTable(seed, mode);
  for (let n = 0; n < commands && table.state.status !== 'ended'; n++) {
    const [command, by] = randomCommand(table, random, seed % 3 === 0);
    afterEach(table, table.send(command, by), command);
  }
  if (finish && table.state.status !== 'ended') table.send({ type: 'end' });
  return table;
}
