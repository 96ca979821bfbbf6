// Lists that invite a wrong guess. The expected readings are model-labelled.
import { expect, test } from 'vitest';
import { likeliestIn, read } from './reading.ts';

test.each([
  [
    "Anki's export",
    '#separator:tab\n#html:true\n#tags column:3\notter\tIt floats on its <b>back</b>\triver\nheron\tIt stands in the river\triver\nTom &amp; Jerry\tA cat and a mouse\tfilms\n',
    ['otter//It floats on its back', 'heron//It stands in the river', 'Tom & Jerry//A cat and a mouse'],
  ],
  [
    'bold terms',
    '1. **abundant:** more than enough\n2. **candid:** honest and direct\n3. **frugal:** careful with money\n',
    ['abundant//more than enough', 'candid//honest and direct', 'frugal//careful with money'],
  ],
  [
    'cards with their own separator',
    'otter---It floats on its back\nheron---It stands in the river\nmole---It digs\n',
    ['otter//It floats on its back', 'heron//It stands in the river', 'mole//It digs'],
  ],
  [
    'JSON with markup',
    '[{"question":"A cat and a mouse","answer":"Tom &amp; Jerry"},{"question":"A whale","answer":"<i>Moby Dick</i>"}]\n',
    ['Tom & Jerry//A cat and a mouse', 'Moby Dick//A whale'],
  ],
  [
    'YAML keyed by the word',
    'otter:\n  clue: It floats on its back\n  category: Animals\nheron:\n  clue: It stands in the river\n  category: Birds\n',
    ['otter/Animals/It floats on its back', 'heron/Birds/It stands in the river'],
  ],
  [
    'a mix of dashes and colons',
    'abundant - more than enough\ncandid: honest and direct\nfrugal - careful with money\nhumble - not proud at all\n',
    [
      'abundant//more than enough',
      'candid//honest and direct',
      'frugal//careful with money',
      'humble//not proud at all',
    ],
  ],
  [
    'titles that end in numbers',
    'Apollo 13\nJaws\nAlien\nApollo 18\nRocky\nFargo\n',
    ['Apollo 13', 'Jaws', 'Alien', 'Apollo 18', 'Rocky', 'Fargo'],
  ],
  [
    "Word's numbered list",
    '1.\tabundant – existing in large quantities; plentiful\n2.\tcandid – honest and direct\n3.\tfrugal – careful with money\n',
    ['abundant//existing in large quantities; plentiful', 'candid//honest and direct', 'frugal//careful with money'],
  ],
  [
    'a quiz sheet',
    'Question,Answer 1,Answer 2,Correct Answer\nWhich one flies?,Badger,Heron,2\nWhich one digs?,Mole,Pike,1\nWhich one swims?,Wren,Otter,2\n',
    ['Heron//Which one flies?', 'Mole//Which one digs?', 'Otter//Which one swims?'],
  ],
  [
    'words that could be headers',
    'abundant: more than enough\ncandid: honest and direct\ndefinition: the meaning of a word\nfrugal: careful with money\ntopic: what a text is about\n',
    [
      'abundant//more than enough',
      'candid//honest and direct',
      'definition//the meaning of a word',
      'frugal//careful with money',
      'topic//what a text is about',
    ],
  ],
  [
    'Markdown with remarks',
    '# Spelling\n\n## Week 1\nLearn these by Friday.\n\n- otter\n- heron\n\n## Week 2\nThese are a little harder.\n\n- kingfisher\n- dragonfly\n',
    ['otter/Week 1', 'heron/Week 1', 'kingfisher/Week 2', 'dragonfly/Week 2'],
  ],
  [
    "Excel's clipboard",
    'Word\tClue\r\notter\t"It floats\non its back"\r\nheron\t"A ""tall"" bird"\r\n',
    ['otter//It floats on its back', 'heron//A "tall" bird'],
  ],
  ["Word's bullets", '\uf0b7\tsea\u00a0otter\r\n\uf0b7\tNoah’s ark\r\n', ['sea otter', 'Noah’s ark']],
  ["Google Docs' clipboard", '* otter\n* heron\n\n', ['otter', 'heron']],
  [
    'headings over lower-case words',
    'Animals:\ntiger\nmole\nFood:\nrice\npear',
    ['tiger/Animals', 'mole/Animals', 'rice/Food', 'pear/Food'],
  ],
])('reads %s', (_, text, puzzles) => {
  expect(likeliestIn(text)).toEqual(puzzles);
});

test.each([
  [
    'clues and answers in turn',
    'It floats on its back\nOTTER\nIt stands in the river all day\nHERON\nIt digs under the lawn\nMOLE\n',
    ['OTTER//It floats on its back', 'HERON//It stands in the river all day', 'MOLE//It digs under the lawn'],
  ],
  [
    'words with a gloss and a plural',
    '- uovo (egg) -- uova\n- dito (finger) -- dita\n- braccio (arm) -- braccia\n',
    ['uovo//egg', 'dito//finger', 'braccio//arm'],
  ],
  [
    'a first line that could be a title',
    'Famous Last Words\nYesterday\nHelp\n',
    ['Famous Last Words', 'Yesterday', 'Help'],
  ],
  [
    'two languages under their names',
    'English;Turkish\napple;elma\nbook;kitap\nwindow;pencere\n',
    ['apple//elma', 'book//kitap', 'window//pencere'],
  ],
])('asks about %s, and offers the right reading among at most five', (_, text, puzzles) => {
  const offers = read(text).choices.map(({ options }) => likeliestIn(text, options));
  expect(offers).toContainEqual(puzzles);
  expect(new Set(offers.map(String)).size).toBe(Math.min(5, offers.length));
});

test('cuts a long clue, keeps its word, and says so', () => {
  const { puzzles, notes } = read(`word,definition\notter,${'It swims well '.repeat(30)}\nheron,A tall bird`);
  expect(puzzles).toMatchObject([
    { answer: 'otter', clue: expect.stringMatching(/^It swims.*…$/) },
    { answer: 'heron' },
  ]);
  expect(notes.join()).toContain('is cut, on line 2');
});

test('lists every line that is not played, with its reason', () => {
  const { skipped } = read('# Spelling\n## Week 1\nLearn these by Friday.\n- otter\n- Otter\n- 123\n- heron');
  expect(skipped.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
    '1 note',
    '2 note',
    '3 note',
    '5 duplicate',
    '6 unplayable',
  ]);
});
