import { describe, expect, test } from 'vitest';
import { likeliestIn, puzzlesIn, read } from './reading.ts';

const WORDS = ['otter', 'heron', 'plum', 'quince'];
const SORTED = ['otter/Animals', 'heron/Animals', 'plum/Fruit', 'quince/Fruit'];
const CLUED = ['otter//It floats on its back', 'heron//It stands in the river'];

describe('a plain list', () => {
  test.each([
    ['one a line', 'otter\nheron\nplum\nquince'],
    ['CRLF and blank rows', '\r\notter\r\nheron\r\n\r\n  \r\nplum \r\nquince\r\n'],
    ['CR', 'otter\rheron\rplum\rquince\r'],
    ['a blank line after each', 'otter\n\nheron\n\nplum\n\nquince\n'],
    ['bullets', '\t•\totter\n- heron\n* plum\n•quince'],
    ['numbers', '1. otter\n2) heron\n3.plum\n(4) quince'],
    ['bare numbers', '1 otter\n2 heron\n3 plum\n4 quince'],
    ['numbers and tabs', '1.\totter\n2.\theron\n3.\tplum\n4.\tquince'],
    ['letters', 'a) otter\nb) heron\nc) plum\nd) quince'],
    ['a count first', '4\notter\nheron\nplum\nquince'],
    ['a header', 'Word\notter\nheron\nplum\nquince'],
    ['a title', 'Spelling list\notter\nheron\nplum\nquince'],
    ['titles and a gap', 'By the river\nMade on 2026-03-01\n\notter\nheron\nplum\nquince'],
    ['a ruled title', 'By the river\n======\notter\nheron\nplum\nquince'],
    ['a title above numbers', 'Week 3 words\n1. otter\n2. heron\n3. plum\n4. quince'],
    ['a comment', '# one word a line, please\notter\nheron\nplum\nquince'],
    ['quotes and commas', '"otter",\n"heron",\n\'plum\',\n"quince"'],
    ['empty columns', 'otter;;\nheron;;\n;;\nplum;;\nquince;;'],
    ['a column of numbers', 'otter,5\nheron,5\nplum,4\nquince,6'],
    ['an unknown header over numbers', 'Beast,Legs\notter,4\nheron,2\nplum,0\nquince,0'],
    ['a fence', '```text\notter\nheron\nplum\nquince\n```'],
    ['bold', '1. **otter**\n2. **heron**\n3. **plum**\n4. **quince**'],
    [
      'JSON beside lists of other things',
      JSON.stringify({ teams: [{ name: 'Red' }], wheel: ['Lose', 5], all: WORDS.map((word) => ({ word })) }),
    ],
    ['one line with commas', 'otter, heron, plum, quince'],
    ['a JSON array', '["otter", "heron", "plum", "quince"]'],
    ['JSON beside other keys', '{"version": 2, "tags": ["x"], "words": ["otter", "heron", "plum", "quince"]}'],
    ['an array from a program', "const words = ['otter', 'heron', // birds\n 'plum', 'quince',];"],
    ['JSON keyed by number', '{"1": "otter", "2": "heron", "3": "plum", "4": "quince"}'],
  ])('%s', (_, text) => expect(likeliestIn(text)).toEqual(WORDS));

  test.each([
    [['No rain, no rainbow', 'Slow boats, calm seas', 'Early bread, warm hands']],
    [['Look, then leap', 'Tea first', 'Well, well, well', 'A note: be kind', 'Ask twice, cut once']],
    [['1,000 paper cranes', '10,000 steps', 'Tea at 4:30']],
    [['1. FC Nowhere', 'A. Nonymous', '7 wonders', '#1 fan', 'Rock-a-bye', 'Tea - or coffee']],
    [['"Big" Ben', 'A 12" record', 'Say "when"']],
    [['Puzzle 1', 'Puzzle 2', 'Puzzle 3', 'Puzzle 4']],
    [['family', 'otter', 'school', 'heron', 'plum', 'quince', 'oak', 'ash', 'elm']],
    [['The old mill', 'The long way', 'In the dark', 'In good time']],
    [['Family day', 'Family car', 'Family tree', 'Family name', 'Family dog', 'Fun for all']],
    [['NASA', 'UFO', 'otter', 'heron', 'plum', 'quince', 'oak', 'ash']],
    [['hangman', 'otter', 'heron', 'plum']],
    [['self-made', 'self-help', 'self-aware', 'well-known', 'well-read', 'mother-in-law']],
    [['Salt & pepper', 'Salt & vinegar', 'Fish & chips', 'Fish & rice']],
    [['$5 lunch', 'otter', 'heron', '$9 dinner', 'plum', 'quince']],
    [['slow boats reach home', 'early bread warms cold hands', 'good tea takes some time, friend']],
    [['Ready or not, off we go']],
    [['Eight Days a Week', 'Yesterday', 'Help']],
  ])('punctuation is no column: %j', (lines) => expect(puzzlesIn(lines.join('\n'))).toEqual(lines));
});

describe('categories', () => {
  const rows = [
    ['Animals', 'otter'],
    ['Animals', 'heron'],
    ['Fruit', 'plum'],
    ['Fruit', 'quince'],
  ];
  const table = (separator, lines = rows) => lines.map((cells) => cells.join(separator)).join('\n');

  test.each([',', ', ', ';', '; ', '\t', '|', ' | ', ': ', ':', ' - ', ' = ', '#', '     ', '::', ' > ', '-'])(
    'divided by %j, in either order',
    (separator) => {
      expect(likeliestIn(table(separator))).toEqual(SORTED);
      expect(
        likeliestIn(
          table(
            separator,
            rows.map((cells) => cells.toReversed()),
          ),
        ),
      ).toEqual(SORTED);
      expect(likeliestIn(`Category${separator}Answer\n${table(separator)}`)).toEqual(SORTED);
      expect(likeliestIn(`By the river\n\n${table(separator)}`)).toEqual(SORTED);
    },
  );

  test.each([
    ['colons', 'Animals:\n\notter\nheron\n\nFruit:\nplum\nquince'],
    ['brackets', '[Animals]\notter\nheron\n[Fruit]\nplum\nquince'],
    ['Markdown', '# Our list\n## Animals\n- otter\n- heron\n## Fruit\n- plum\n- quince'],
    ['rules', '== Animals ==\notter\nheron\n**Fruit**\nplum\nquince'],
    ['angle brackets', '<Animals>\notter\nheron\n<Fruit>\nplum\nquince'],
    ['a sign before each heading', '@Animals\notter\nheron\n@Fruit\nplum\nquince'],
    ['headings of several labels', 'Level: easy:\nKind: Animals:\notter\nheron\nFruit:\nplum\nquince'],
    ['before the answer', '[Animals] otter\n[Animals] heron\n(Fruit) plum\n(Fruit) quince'],
    ['labelled headings', 'Category: Animals\notter\nheron\nCategory: Fruit\nplum\nquince'],
    ['bare headings over numbers', 'Animals\n1. otter\n2. heron\nFruit\n1. plum\n2. quince'],
    ['indents', 'Animals\n\totter\n\theron\nFruit\n\tplum\n\tquince'],
    ['blocks', 'Animals\notter\nheron\n\nFruit\nplum\nquince'],
    ['headings with a capital', 'Animals\notter\nheron\nFruit\nplum\nquince'],
    ['a title with a comma', `Room 4, Friday\n\n${table(',')}`],
    ['labels on one line', rows.map(([topic, word]) => `Topic: ${topic}, Word: ${word}`).join('\n')],
    ['alternating lines', 'otter\nAnimals\nheron\nAnimals\nplum\nFruit\nquince\nFruit'],
    ['after the answer', 'otter (Animals)\nheron (Animals)\nplum (Fruit)\nquince (Fruit)'],
    ['a column each', 'Animals,Fruit\notter,plum\nheron,\n,quince'],
    ['labels', rows.map(([category, answer]) => `Category: ${category}\nAnswer: ${answer}`).join('\n\n')],
    [
      'titles and extra columns',
      `Quiz night,,,\nMade by,Room 4,,\n,,,\nNo.,Topic,Secret word,Level\n${rows.map((row, at) => `${at},${row},easy`).join('\n')}`,
    ],
    ['a repeated header', 'sep=;\ntopic;word\nAnimals;otter\nAnimals;heron\ntopic;word\nFruit;plum\nFruit;quince'],
    ['a header that names only the category', `Category,Beast or plant\n${table(',')}`],
    ['whole rows in quotes', ['topic,word', ...rows].map((row) => `"${row}"`).join('\n')],
    ['a Markdown table', `| Topic | Word |\n|:--|--|\n${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}`],
    ['JSON keys', '{"Animals": ["otter", "heron"], "Fruit": ["plum", "quince"]}'],
    [
      'JSON groups',
      '{"categories": [{"name": "Animals", "words": ["otter", "heron"]}, {"name": "Fruit", "words": ["plum", "quince"]}]}',
    ],
    [
      'JSON packs',
      JSON.stringify({ packs: [{ name: 'A', puzzles: rows.map(([category, answer]) => ({ category, answer })) }] }),
    ],
    [
      'JSON levels within categories',
      '{"Animals": {"easy": ["otter"], "hard": ["heron"]}, "Fruit": {"Easy": ["plum"], "Medium": ["quince"]}}',
    ],
    [
      'a typed constant',
      'export const ALL: Record<string, string[]> =\n{Animals: ["otter", "heron"], Fruit: ["plum", "quince"]};',
    ],
    [
      'a script with comments',
      "# Mine\n# (two kinds)\nall = {\n'Animals': ['otter', 'heron'],\n'Fruit': ['plum', 'quince']\n}",
    ],
    ['JSON Lines', rows.map(([topic, word]) => JSON.stringify({ topic, word })).join('\n')],
    ['JSON pairs', JSON.stringify(rows)],
    ['JSON with unknown keys', JSON.stringify(rows.map(([x, y]) => ({ x, y })))],
  ])('%s', (_, text) => expect([likeliestIn(text)].flat().sort()).toEqual(SORTED.toSorted()));

  test('a first word is a category only on request', () => {
    expect(likeliestIn(table(' '), { separator: 'space', columns: ['category', 'answer'] })).toEqual(SORTED);
  });

  test('several puzzles share a line where a common category or a heading leads it', () => {
    const meant = ['otter/Animals', 'heron/Animals', 'vole/Animals', 'plum/Fruit', 'quince/Fruit', 'fig/Fruit'];
    expect(likeliestIn('Animals: otter, heron, vole\nFruit: plum, quince, fig')).toEqual(meant);
    expect(likeliestIn('Animals:\notter, heron, vole\nFruit:\nplum, quince, fig')).toEqual(meant);
  });

  test.each([':', '::', ' - ', ' = '])('%j twice on every line makes three columns', (mark) => {
    const clued = rows.map((cells, at) => [...cells, `It is number ${at} here`]);
    expect(likeliestIn(table(mark, clued))).toEqual(SORTED.map((each, at) => `${each}/It is number ${at} here`));
  });

  test('a second mark on only some lines is punctuation', () => {
    expect(likeliestIn('Film:Mill:the sequel\nFilm:Oar\nFilm:Weir')).toEqual([
      'Mill:the sequel/Film',
      'Oar/Film',
      'Weir/Film',
    ]);
  });

  test.each([
    ['en', 'es'],
    ['English', 'spanish'],
  ])("of JSON keyed %j and %j, only the game's language is read", (english, spanish) => {
    const text = JSON.stringify({ [english]: ['otter'], [spanish]: ['nutria'] });
    expect(likeliestIn(text)).toEqual(['otter']);
    expect(likeliestIn(text, { language: 'es' })).toEqual(['nutria']);
    expect(read(text).skipped).toMatchObject([{ text: 'nutria', kind: 'note' }]);
  });

  test('an answer in pieces is joined', () => {
    expect(likeliestIn('[{"topic": "A", "puzzle": ["OLD", "MILL"]}]')).toEqual(['OLD MILL/A']);
  });

  test('a language may be one category among others', () => {
    expect(likeliestIn('{"English": ["verb"], "Maths": ["sum"]}')).toHaveLength(2);
  });

  test('a list of tuples from a program is read without its brackets', () => {
    expect(likeliestIn('all = [\n("otter", "Animals"),\n("heron", "Animals")]')).toEqual(SORTED.slice(0, 2));
  });

  test('"Phrase" as a category is not a header', () => {
    expect(likeliestIn('Phrase\nGO ON\nPlace\nMILL\nThing\nOAR')).toEqual(['GO ON/Phrase', 'MILL/Place', 'OAR/Thing']);
    expect(likeliestIn('Phrase,MIND THE STEP\nPlace,THE OLD MILL')).toEqual([
      'MIND THE STEP/Phrase',
      'THE OLD MILL/Place',
    ]);
    expect(likeliestIn('Phrase: Mind the step\nTitle: Mill: the sequel')).toEqual([
      'Mind the step/Phrase',
      'Mill: the sequel/Title',
    ]);
    expect(likeliestIn('{"Phrase": ["Mind the step"], "Place": ["Mill"]}')).toEqual([
      'Mind the step/Phrase',
      'Mill/Place',
    ]);
  });
});

describe('clues', () => {
  test.each([
    ['a header', 'Hint\tWord\nIt floats on its back\totter\nIt stands in the river\theron'],
    ['a question', 'Question;Answer\nIt floats on its back;otter\nIt stands in the river;heron'],
    ['no header', 'otter,It floats on its back\nheron,It stands in the river'],
    ['a glossary', 'otter: It floats on its back\nheron: It stands in the river'],
    ['a bare hyphen', 'otter-It floats on its back\nheron-It stands in the river'],
    ['a line break in a cell', 'word,clue\notter,"It floats\non its back"\nheron,It stands in the river'],
    ['a JSON map', '{"otter": "It floats on its back", "heron": "It stands in the river"}'],
    [
      'JSON keyed by answer',
      '{"otter": {"hint": "It floats on its back"}, "heron": {"hint": "It stands in the river"}}',
    ],
    [
      'JSON lists side by side',
      '{"words": ["otter", "heron"], "hints": ["It floats on its back", "It stands in the river"]}',
    ],
    [
      'several hints',
      '[{"word": "otter", "hints": ["It floats on its back", "x"]}, {"word": "heron", "hints": ["It stands in the river"]}]',
    ],
  ])('%s', (_, text) => expect(likeliestIn(text)).toEqual(CLUED));

  test.each([
    ['es', 'Pista;Categoría;Palabra'],
    ['fr', 'Indice;Catégorie;Mot'],
    ['de', 'Hinweis;Kategorie;Lösung'],
    ['pt', 'Dica;Categoria;Palavra'],
    ['it', 'Indizio;Categoria;Parola'],
    ['nl', 'Aanwijzing;Categorie;Woord'],
    ['pl', 'PODPOWIEDŹ;KATEGORIA;HASŁO'],
    ['tr', 'İPUCU;KATEGORİ;KELİME'],
    ['ru', 'Подсказка;Категория;Слово'],
  ])('a header in %s', (_, header) => expect(likeliestIn(`${header}\nx;y;z`)).toEqual(['z/y/x']));
});

describe('rows that are out of shape', () => {
  test('an unquoted comma stays in its answer', () => {
    const text = 'Category,Puzzle\nA,Red, white, and new,,\nA,1,000 cranes\nB,"Yes, ""chef"""\nB,Tea';
    expect(likeliestIn(text)).toEqual(['Red, white, and new/A', '1,000 cranes/A', 'Yes, "chef"/B', 'Tea/B']);
    expect(likeliestIn('topic, phrase\nA, Look, then leap\nA, Tea')).toEqual(['Look, then leap/A', 'Tea/A']);
  });

  test('clues never stand in for answers that are missing', () => {
    expect(likeliestIn('topic,word,clue\nA,,It floats\nA,,It stands')).toContain('no answer');
    expect(read('topic,clue\nA,It floats\nA,It stands').kind).toBe('doubt');
  });

  test('a header is one even where its word is also an answer', () => {
    expect(likeliestIn('topic,puzzle\nToys,puzzle\nToys,kite')).toEqual(['puzzle/Toys', 'kite/Toys']);
  });

  test('a stray quote swallows no other row', () => {
    expect(likeliestIn('word,topic\n"otter,A\nheron,A\n"plum",B')).toEqual(['"otter/A', 'heron/A', 'plum/B']);
  });

  test('each row that is not played has its line and its reason', () => {
    const text = 'topic,word\nA,otter\n\nA,\nA,1984\nB, OTTER \nB,зима\nB,plum,pear\nB,cafÃ©\nB,#REF!';
    expect(read(text).skipped.map(({ line, kind, reason }) => [line, kind, reason])).toEqual([
      [1, 'note', 'Read as the header.'],
      [4, 'unplayable', expect.stringContaining('no answer')],
      [5, 'unplayable', expect.stringContaining('no letter')],
      [6, 'duplicate', expect.stringContaining('line 2')],
      [7, 'unplayable', expect.stringContaining('Russian')],
      [8, 'unplayable', expect.stringContaining('more cells')],
      [9, 'unplayable', expect.stringContaining('garbled')],
      [10, 'unplayable', expect.stringContaining('spreadsheet error')],
    ]);
  });

  test('JSON has lines too, and a repeated key loses nothing', () => {
    const reading = read('{"A": [\n"otter",\nnull,\n"1984"],\n"A": ["heron"]}');
    expect(reading.puzzles.map(({ line }) => line)).toEqual([2, 5]);
    expect(reading.skipped.map(({ line }) => line)).toEqual([4]);
  });

  test('every line that was taken for a title or a header is listed', () => {
    const reasons = (options) => read('Quiz night\ntopic;word\nA;otter', options).skipped.map(({ reason }) => reason);
    expect(reasons()).toEqual(['Read as a title.', 'Read as the header.']);
    expect(reasons({ fromLine: 2 })).toEqual(['Read as standing above the list.', 'Read as the header.']);
  });

  test('invisible characters from a web page are dropped', () => {
    expect(likeliestIn('word,clue\not\u00ADter,\u200ESwims')).toEqual(['otter//Swims']);
  });
});

describe('a doubt', () => {
  test.each([
    ['two columns alike', 'Oak | Acorn\nBeech | Mast\nPine | Cone', ['Acorn//Oak', 'Mast//Beech', 'Cone//Pine']],
    [
      'board rows',
      'MIND;THE STEP\nTEA\nA LONG;WAY;ROUND\nOLD;MILL',
      ['MIND THE STEP', 'TEA', 'A LONG WAY ROUND', 'OLD MILL'],
    ],
    ['words on one line', 'a b c d e f g h i j k l m', [...'abcdefghijklm']],
    ['a number after each word', 'otter 2\nheron 1\nplum 1\nquince 3', WORDS],
    ['a grid of words', 'otter,heron\nplum,quince', WORDS],
    [
      'a row for each category',
      'Trees: oak, ash, elm\nBirds: jay, owl, tit',
      ['oak/Trees', 'ash/Trees', 'elm/Trees', 'jay/Birds', 'owl/Birds', 'tit/Birds'],
    ],
    ['blocks', 'Trees\nOak\nAsh\n\nBirds\nJay\nOwl', ['Oak/Trees', 'Ash/Trees', 'Jay/Birds', 'Owl/Birds']],
    ['a line set apart', 'river\n\notter\nheron\nplum\nquince', WORDS],
    [
      'names before sentences',
      'Gran: Mind the top step\nCoach: One more lap to go',
      ['Mind the top step/Gran', 'One more lap to go/Coach'],
    ],
    ['a first line unlike the rest', 'Down the river\notter\nheron\nplum\nquince', WORDS],
    ['one short line', 'Ready, steady', ['Ready, steady']],
    [
      'an unknown header',
      `Beast,Sort\n${[...'abcdefgh'].map((each) => `${each},X`).join('\n')}`,
      [...'abcdefgh'].map((each) => `${each}/X`),
    ],
    [
      'pairs with a line missing',
      'oak\nTrees\nash\nTrees\nelm\nTrees\nyew',
      ['oak/Trees', 'ash/Trees', 'elm/Trees', 'yew'],
    ],
  ])('%s', (_, text, meant) => {
    const { kind, choices } = read(text);
    expect(kind).toBe('doubt');
    const readings = choices.map(({ options }) => likeliestIn(text, options));
    expect(readings).toContainEqual(meant);
    for (const [at, { samples }] of choices.entries()) expect(readings[at][0].split('/')[0]).toBe(samples[0]);
  });
});
