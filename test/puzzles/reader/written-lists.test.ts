// Lists as people write them in notes, worksheets and spreadsheets. The expected readings are model-labelled.
import { expect, test } from 'vitest';
import { likeliestIn, puzzlesIn, read } from './reading.ts';

test.each([
  [
    "Markdown's links, code and emphasis",
    '- [Otter](https://example.com/otter)\n- [Heron](#heron)\n- `vole`\n- _pike_\n- *newt*',
    ['Otter', 'Heron', 'vole', 'pike', 'newt'],
  ],
  ['a pipe within a cell', '| Term | Clue |\n|---|---|\n| pipe | as in a \\| b |', ['pipe//as in a | b']],
  [
    'underlined headings',
    'Birds\n=====\nwren\nrook\n\nTools\n-----\nawl\nsaw',
    ['wren/Birds', 'rook/Birds', 'awl/Tools', 'saw/Tools'],
  ],
  ['rules between words', 'wren\n---\nrook\n---\nlark\n---\nkite', ['wren', 'rook', 'lark', 'kite']],
  [
    'a second table whose header is worded otherwise',
    '## Birds\n| Word | Clue |\n|-|-|\n| wren | tiny |\n## Tools\n| Term | Meaning |\n|-|-|\n| awl | sharp |',
    ['wren/Birds/tiny', 'awl/Tools/sharp'],
  ],
  [
    'a heading with a colon, after another heading',
    '## Birds\n- wren\n- rook\n## Tools: for leather\n- awl',
    ['wren/Birds', 'rook/Birds', 'awl/Tools: for leather'],
  ],
  [
    'bullets that go on after nested ones',
    '# Wildlife\n- otter\n- Birds\n  - wren\n  - rook\n- vole',
    ['otter/Wildlife', 'wren/Birds', 'rook/Birds', 'vole/Wildlife'],
  ],
  [
    'a definition that runs on to an indented line',
    '1. holt - the den where an otter\n   sleeps by day\n2. drey - the nest of a squirrel\n3. sett - where badgers live',
    ['holt//the den where an otter sleeps by day', 'drey//the nest of a squirrel', 'sett//where badgers live'],
  ],
  ['comments', '# For Friday\n# Kept by Sam\nwren\n// harder\nptarmigan', ['wren', 'ptarmigan']],
  [
    'a title directly above a heading',
    '# Friday\n# Birds\nwren\nrook\n# Tools\nawl',
    ['wren/Birds', 'rook/Birds', 'awl/Tools'],
  ],
  [
    'a long heading after a short one',
    '## Birds\n- wren\n- rook\n## Tools that we use on leather\n- awl',
    ['wren/Birds', 'rook/Birds', 'awl/Tools that we use on leather'],
  ],
  ['a YAML list with comments', 'birds:\n  - wren  # tiny\n  - rook', ['wren/birds', 'rook/birds']],
  ['a comma after each word', 'wren,\nrook,\nlark', ['wren', 'rook', 'lark']],
  [
    'parts of speech without brackets',
    'wade v. to walk in water\nholt n. the den of an otter\nsleek adj. smooth and shiny',
    ['wade//to walk in water', 'holt//the den of an otter', 'sleek//smooth and shiny'],
  ],
  ['names of cases', 'Roe v. Wade\nMapp v. Ohio', ['Roe v. Wade', 'Mapp v. Ohio']],
  [
    'a JSON quiz whose answers are letters',
    '[{"question":"Which flies?","options":["Mole","Wren"],"answer":"B"},{"question":"Which vitamin?","options":["C","A"],"answer":"A"}]',
    ['Wren//Which flies?', 'A//Which vitamin?'],
  ],
])('reads %s', (_, text, puzzles) => {
  expect(puzzlesIn(text)).toEqual(puzzles);
});

test.each([
  [
    'bold terms with capitals',
    '1. **Holt** – Where an otter sleeps.\n2. **Drey** – The nest of a squirrel.\n3. **Sett** – Where badgers live.',
    ['Holt//Where an otter sleeps.', 'Drey//The nest of a squirrel.', 'Sett//Where badgers live.'],
  ],
  [
    "Markdown's list of definitions",
    '**Holt**\n: Where an otter sleeps.\n\n**Drey**\n: The nest of a squirrel.',
    ['Holt//Where an otter sleeps.', 'Drey//The nest of a squirrel.'],
  ],
  [
    'terms as headings, where one has a second sentence',
    '## Holt\nWhere an otter sleeps.\n## Drey\nThe nest of a squirrel.\nIt is made of twigs.\n## Sett\nWhere badgers live.',
    ['Holt//Where an otter sleeps.', 'Drey//The nest of a squirrel.', 'Sett//Where badgers live.'],
  ],
  [
    'terms above their labelled meanings',
    'Eager beaver\nMeaning: A keen worker\nExample: Jo is one.\n\nSitting duck\nMeaning: An easy target\nExample: Al was one.',
    ['Eager beaver//A keen worker', 'Sitting duck//An easy target'],
  ],
  [
    'a title above rows of words',
    'Sight Words\n\nPre-school: an, is, up\n\nYear one: said, were, who\n\nYear two: once, many, both',
    [
      'an/Pre-school',
      'is/Pre-school',
      'up/Pre-school',
      'said/Year one',
      'were/Year one',
      'who/Year one',
      'once/Year two',
      'many/Year two',
      'both/Year two',
    ],
  ],
  ['words with counts', "the 900\nI 400\ndon't 20", ['the', 'I', "don't"]],
  ['words after codes', '111 wren\n112 rook\n121 lark', ['wren', 'rook', 'lark']],
  ['words two spaces apart', 'wren  rook\nlark  kite\nowl  jay', ['wren', 'rook', 'lark', 'kite', 'owl', 'jay']],
  [
    'a word in capitals before its clue',
    'HOLT Where an otter sleeps\nDREY The nest of a squirrel\nSETT Where badgers live',
    ['HOLT//Where an otter sleeps', 'DREY//The nest of a squirrel', 'SETT//Where badgers live'],
  ],
  [
    'several columns of words beside a category',
    'Category,Word 1,Word 2\nBirds,wren,rook\nTools,awl,saw',
    ['wren/Birds', 'rook/Birds', 'awl/Tools', 'saw/Tools'],
  ],
  [
    'several columns of words under their kinds',
    'Short words,Long words\nwren,ptarmigan\nrook,nightingale',
    ['wren/Short words', 'ptarmigan/Long words', 'rook/Short words', 'nightingale/Long words'],
  ],
  [
    'two languages among other columns',
    '[{"article":"a","english":"dog","plural":"dogs","german":"Hund"},{"article":"an","english":"owl","plural":"owls","german":"Eule"}]',
    ['dog//Hund', 'owl//Eule'],
  ],
])('asks about %s, and offers the right reading first', (_, text, puzzles) => {
  expect(read(text).kind).toBe('doubt');
  expect(likeliestIn(text)).toEqual(puzzles);
});

test('asks before it leaves out a section that has no numbers', () => {
  const text = '1. wren\n2. rook\n3. lark\n\nBonus:\nptarmigan';
  expect(read(text).choices?.map(({ options }) => puzzlesIn(text, options))).toContainEqual([
    'wren',
    'rook',
    'lark',
    'ptarmigan/Bonus',
  ]);
});

test('asks where several lines in a row have no number', () => {
  expect(read('1. wren\n2. rook\nkite\nlark\n3. jay\n4. owl').kind).toBe('doubt');
});

test('a link that never closes is read without a stall', () => {
  expect(read(`[a](#${'(a)'.repeat(2_000)}`).grid?.rows).toHaveLength(1);
});

test('a tag that is never closed is what the cell is about, and stays', () => {
  const text = 'answer,clue\nbold,The <b> tag\nblock,<div>\notter,It floats<br>on its <b>back</b>';
  expect(puzzlesIn(text)).toEqual(['bold//The <b> tag', 'block//<div>', 'otter//It floats on its back']);
});

test('in a list that is all in capitals, a first line of two words is no title', () => {
  expect(puzzlesIn('SEA OTTER\nPUFFIN\nNARWHAL')).toEqual(['SEA OTTER', 'PUFFIN', 'NARWHAL']);
});
