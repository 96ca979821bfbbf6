import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClassFile } from '../../../puzzles/reader/class/read.ts';
import { CLASS_COLUMNS } from '../../../puzzles/reader/class/reading.ts';
import { sheet, workbookOf } from './reading.ts';

const read = (given, options = {}) =>
  readClassFile(typeof given === 'string' ? new TextEncoder().encode(given) : given, { language: 'en', ...options });
const whoIn = ({ people }) => people.map(({ name, ref }) => (ref === undefined ? name : `${name}=${ref}`));

const NAMES = ['Ida Roth', 'Noor Vale'];
const EMAILS = ['Ida Roth=i@x.org', 'Noor Vale=n@x.org'];
const IDS = ['Ida Roth=7001', 'Noor Vale=7002'];
const TURNED = ['Roth, Ida=7001', 'Vale, Noor=7002'];

describe('it goes ahead with', () => {
  test.each([
    ['one name a line', '\ufeffIda  Roth\r\n\r\n"Noor Vale"\r\n', NAMES],
    ['a numbered list', '1. Ida Roth\n2) Noor Vale\n3\tJ. Ng\n• Bo', [...NAMES, 'J. Ng', 'Bo']],
    ['last names first', 'Roth, Ida\nKing, Sam, Jr.\nBo', ['Roth, Ida', 'King, Sam, Jr.', 'Bo']],
    ['names with numbers', 'Max\nTom 2\nPupil 3\n@lex', ['Max', 'Tom 2', 'Pupil 3', '@lex']],
    ['groups for names', 'Group 1\nGroup 2', ['Group 1', 'Group 2']],
    ['a name twice, for the invitation to report', 'Bo\nBo', ['Bo', 'Bo']],
    [
      'labels above a table, and notes below',
      'Name:,Ms Lee\nPupil,Mark\nIda Roth,3\nNoor Vale,4\nNumber of pupils,2\nPrinted 3 May 2027,',
      NAMES,
    ],
    ['names like headings', 'Ida\nLast\nChild, Julia', ['Ida', 'Last', 'Child, Julia']],
    ['a lone header', 'Imię i nazwisko\nIda Roth\nNoor Vale', NAMES],
    ['addresses', 'Ida Roth <i@x.org>\nNoor Vale (n@x.org)', EMAILS],
    ["a mail's recipients", '"Roth, Ida" <i@x.org>; Noor Vale <n@x.org>', ['Roth, Ida=i@x.org', EMAILS[1]]],
    ['names beside emails', 'i@x.org\tIda Roth\nn@x.org\tNoor Vale', EMAILS],
    [
      'Canvas',
      'Student,ID,SIS User ID,Section\n  Points Possible,,,\n"Roth, Ida",1,7001,A\n"Vale, Noor",2,7002,A\n"Student, Test",3,,A',
      TURNED,
    ],
    [
      'Canvas with no school ids',
      'Student,ID,SIS User ID\n"Roth, Ida",7001,\n"Vale, Noor",7002,\nTest Student,3,ab',
      TURNED,
    ],
    [
      'Google Classroom',
      'Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,20\nClass average,,,15\nRoth,Ida,i@x.org,14\nVale,Noor,n@x.org,16',
      EMAILS,
    ],
    [
      'Blackboard',
      '"Last Name"\t"First Name"\t"Username"\t"Student ID"\nRoth\tIda\tir\t7001\nVale\tNoor\tnv\t7002\nLee_PreviewUser\tAl\tal_previewuser\t',
      IDS,
    ],
    ['Schoology', 'First Name,Last Name,Unique User ID,Overall\nIda,Roth,7001,A\nNoor,Vale,7002,B', IDS],
    ['PowerSchool', 'LastFirst\tStudent_Number\tGrade_Level\nRoth, Ida\t7001\t5\nVale, Noor\t7002\t5', TURNED],
    [
      'SIMS',
      'Registration group 5B,,,\nLegal Surname,Forename,Adno,Reg\nRoth,Ida,7001,5B\nVale,Noor,7002,5B\nTotal: 2,,,',
      IDS,
    ],
    [
      'Teams',
      'Full Name,First Name,Last Name,Email Address,Role\nIda Roth,Ida,Roth,i@x.org,Attendee\nAl Lee,Al,Lee,a@x.org,Organiser\nNoor Vale,Noor,Vale,n@x.org,Attendee',
      EMAILS,
    ],
    [
      'Spanish',
      'Nombre,Apellido(s),"Número de ID","Dirección de correo"\nIda,Roth,,i@x.org\nNoor,Vale,,n@x.org',
      EMAILS,
    ],
    ['two surnames', 'Nº;Primer apellido;Segundo apellido;Nombre\n1;Paz;Gil;Ana', ['Ana Paz Gil']],
    [
      'French',
      "Nom de l'élève;Prénom;Adresse de courriel;Note\nRoth;Ida;i@x.org;12,5\nVale;Noor;n@x.org;14,0\nMoyenne;;;13",
      EMAILS,
    ],
    ['German', 'Nr.;Name;Vorname;E-Mail-Adresse\n1;Roth;Ida;i@x.org\n2;Vale;Noor;n@x.org', EMAILS],
    ['Portuguese', 'Nome do aluno;Matrícula;E-mail do responsável\nIda Roth;7001;p@x.org\nNoor Vale;7002;q@x.org', IDS],
    ['Polish', 'Lp.;Nazwisko;Imię;Adres e-mail\n1;Roth;Ida;i@x.org\n2;Vale;Noor;n@x.org', EMAILS],
    [
      "others' names and emails",
      "Teacher,Parent name,Student Name,Parent's email,Teacher Email\nLee,Al Roth,Ida Roth,p@x.org,t@x.org\nLee,Jo Vale,Noor Vale,q@x.org,t@x.org",
      NAMES,
    ],
    ['a whole name beside a first name', 'Name,First name\nIda Roth,Ida\nNoor Vale,Noor', NAMES],
    [
      'namesakes, a blank ref and a row twice',
      'Name,ID\nBo,1\nBo,2\nCy,\nDi,n/a\nBo,1\nName,ID\nEd,3',
      ['Bo=1', 'Bo=2', 'Cy', 'Di', 'Ed=3'],
    ],
    ['a last pupil whose mark is the mean', 'Name,Mark\nIda,9\nNoor,5\nBo,7', ['Ida', 'Noor', 'Bo']],
    ['a last pupil with one mark that is the mean', 'Name,A,B\nIda,9.1,3\nNoor,5.5,4\nBo,7.3,9', ['Ida', 'Noor', 'Bo']],
    ['a blank line after every row', 'Name,Mark\n\nIda,9\n\nNoor,5\n\nBo,4', ['Ida', 'Noor', 'Bo']],
    ['a Markdown table', '| Name | ID |\n|---|---|\n| Ida Roth | 7001 |\n| Noor Vale | 7002 |', IDS],
    ['rows that a spreadsheet quoted whole', '"Name,ID"\n"Ida Roth,7001"\n"Noor Vale,7002"', IDS],
  ])('%s', async (_, text, people) => {
    const list = await read(text);
    expect([list.doubt, whoIn(list)]).toEqual([null, people]);
  });
});

describe('it asks, with the right offer first, about', () => {
  test.each([
    ['two columns of words', 'Ida\tRoth\nNoor\tVale', NAMES],
    ['last names in capitals', 'ROTH;Ida\nVALE;Noor', ['Ida ROTH', 'Noor VALE']],
    ['ids and marks', '1,Ida Roth,9,7001\n2,Noor Vale,12,7002', IDS],
    ['marks alone', 'Ida Roth, 85\nNoor Vale, 72', NAMES],
    ['a group beside each name', 'Ida\tBlue\nNoor\tBlue', ['Ida', 'Noor']],
    ['split names and emails', 'Robins\nIda,Roth,i@x.org\nNoor,Vale,n@x.org', EMAILS],
    ['a header in other words', 'Nimi\tPosti\nIda Roth\ti@x.org\nNoor Vale\tn@x.org', EMAILS],
    ['titles among names', 'Year 5 Blue\nIda Roth\nBoys:\nNoor Vale', NAMES],
    ['a title above a lone header', 'Robins\nName\nIda Roth\nNoor Vale', NAMES],
    ["a gradebook's row in other words", 'Surname,Forename,Quiz\nWeight,,2\nRoth,Ida,9\nVale,Noor,8', NAMES],
    ['a first pupil with no email', 'Ida Roth\t\nNoor Vale\tn@x.org\nBo\tb@x.org', [NAMES[0], EMAILS[1], 'Bo=b@x.org']],
    ['summary rows with no ref', 'Name,ID,Grade\nIda Roth,7001,A\nNoor Vale,7002,B\nMean,,B\nStd Dev,,1.2', IDS],
    ['a first row with no ref', 'Student;ID;Quiz\nErreichbare Punkte;;10\nRoth, Ida;7001;9\nVale, Noor;7002;8', TURNED],
    ['a last row with half a name', 'Cognome,Nome,Voto\nRoth,Ida,9\nVale,Noor,4\nMedia generale,,7', NAMES],
    ['a last row with no number', 'No.,Name,Mark\n1,Ida Roth,9\n2,Noor Vale,8\n,Pass rate,100%', NAMES],
    ['one word among whole names', 'Name,Test\nMaximum,10\nIda Roth,9\nNoor Vale,7\nLowest,7', NAMES],
    ['a row below a gap', 'Name,Test\nIda Roth,9\nNoor Vale,7\n,\nLast year,5', NAMES],
    ['the mean of the rows above', 'Naam;Cijfer\nIda;7,5\nNoor;8,0\nGemiddelde;7,8\nHoogste;8,0', ['Ida', 'Noor']],
    ['a summary under a header in other words', '学号,姓名,成绩\n7001,Ida Roth,90\n7002,Noor Vale,80\n,平均分,85', IDS],
    ["a role that is not a pupil's", 'Name,Role\nIda Roth,Student\nJo Tan,Observer\nNoor Vale,Student', NAMES],
    ['a lone header in other words', 'Oppilas\nIda Roth\nNoor Vale', NAMES],
    ['a title of two words', 'Student List\nIda Roth\nNoor Vale', NAMES],
    ['a header with one known word', 'Who\tEmail\nIda Roth\ti@x.org\nNoor Vale\tn@x.org\nAverage\t', EMAILS],
    ['marks after a space', 'Name  Mark\nIda Roth 85 7,5\nNoor Vale 72 8', NAMES],
    ['marks after a sign', 'Ida Roth - 85%\nNoor Vale (7/10)', NAMES],
    ['marks after an email', 'Ida Roth i@x.org 85\nNoor Vale n@x.org 72', EMAILS],
    ['marks as letters', 'Ida Roth, A\nNoor Vale B+', NAMES],
    ['a total among plain names', 'Ida Roth\nNoor Vale\nTotal', NAMES],
    ['bare numbers', '1 Ida Roth\n2 Noor Vale', NAMES],
    ['names on one line', 'Ida, Noor, Bo', ['Ida', 'Noor', 'Bo']],
    ['a remark beside one name', 'Ida Roth\nNoor Vale\tabsent', NAMES],
    ['two with one ref', 'Name,Email,ID\nIda Roth,home@x.org,7001\nNoor Vale,home@x.org,7002', IDS],
    ['two with their only ref the same', 'Name,ID\nIda Roth,7\nNoor Vale,7', NAMES],
    [
      'a second table',
      'Title\tMaths\n\n2. Participants\nName\tJoined\tEmail\nIda Roth\t9:00\ti@x.org\nNoor Vale\t9:01\tn@x.org\n\n3. Activities\nName\tEmail\nIda Roth\ti@x.org',
      EMAILS,
    ],
  ])('%s', async (_, text, people) => {
    const { doubt, ...proposed } = await read(text);
    const settled = await read(text, doubt.choices[0].options);
    expect([whoIn(proposed), whoIn(settled), settled.doubt]).toEqual([people, people, null]);
  });
});

test('a row that looks like a title or a total can be taken all the same', async () => {
  const { doubt } = await read('50 Cent\nIda Roth\nTotal');
  expect(whoIn(await read('50 Cent\nIda Roth\nTotal', doubt.choices[1].options))).toEqual([
    '50 Cent',
    'Ida Roth',
    'Total',
  ]);
});

test('a row that is unlike the others is asked about even if the columns are given, and can be taken', async () => {
  const text = 'Name,ID,Mark\nPoints Possible,,10\nIda Roth,7001,9\nNoor Vale,7002,4\nNew Pupil,,5';
  const { doubt } = await read(text, { columns: ['name', 'ref'] });
  expect(doubt.message).toBe('Line 5, "New Pupil", is unlike the other rows, and may not be a pupil.');
  const taken = await read(text, doubt.choices[1].options);
  expect([taken.doubt, whoIn(taken)]).toEqual([null, [...IDS, 'New Pupil']]);
});

test('what looks like a mark can be kept in the names', async () => {
  const text = 'Tom 1\nTom 2\nBo 1';
  const { doubt } = await read(text);
  expect(whoIn(await read(text, doubt.choices[1].options))).toEqual(text.split('\n'));
});

test('a comma that was not quoted is a question', async () => {
  expect((await read('Name,ID\nRoth, Ida,7001')).doubt.message).toBe('Line 2 has more cells than the header.');
});

test('an email alone is no name', async () => {
  expect(await read('Ida Roth\nn@x.org')).toMatchObject({ people: [{ name: 'Ida Roth' }], nameless: [2] });
  expect((await read('i@x.org\nn@x.org')).doubt).toEqual({ message: 'No names were found in it.', choices: [] });
});

test('of a workbook, the one sheet with a header is read, and two such are a question', async () => {
  const blue = sheet(['Name', 'ID'], ['Ida Roth', 7001]);
  const red = sheet(['Name', 'ID'], ['Noor Vale', 7002]);
  const one = await read(workbookOf({ Notes: sheet(['Bring', 'pens']), Blue: blue }));
  expect([one.doubt, one.grid.sheet, whoIn(one)]).toEqual([null, 'Blue', [IDS[0]]]);
  const both = workbookOf({ Blue: blue, Red: red });
  const { choices } = (await read(both)).doubt;
  const offered = await Promise.all(choices.map(async ({ options }) => whoIn(await read(both, options))));
  expect(offered).toEqual([[IDS[0]], [IDS[1]], IDS]);
});

test('no text vanishes, and no email is part of a name, however a list is read', async () => {
  const cell = fc.constantFrom(
    ...[
      '',
      ' ',
      'Name',
      'First name',
      'Surname',
      'Email',
      'ID',
      'Role',
      'Teacher',
      'Points',
      'Year 5',
      'n/a',
      '7',
      '7001',
    ],
    ...[
      'Ida',
      'Noor Vale',
      'Zoë Ng',
      'i@x.org',
      'Bo <b@x.org>',
      'c@x.org Cy',
      'Di d@x.org e@x.org',
      'Ed <f@x.org> g@x.org Flo <h@x.org>',
    ],
  );
  const options = fc.record(
    {
      columns: fc.array(fc.constantFrom(...CLASS_COLUMNS), { minLength: 1, maxLength: 4 }),
      fromLine: fc.integer({ min: 1, max: 4 }),
      asWritten: fc.boolean(),
      skipLines: fc.subarray([1, 2, 3]),
    },
    { requiredKeys: [] },
  );
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 });
  const wordsIn = (text) => (text.match(/[\p{L}\d]+/gu) ?? []).sort();
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom('\t', ',', ';'), options, async (rows, sign, chosen) => {
      const text = rows.map((cells) => cells.join(sign)).join('\n');
      const { grid, people } = await read(text, chosen);
      const cells = grid.rows.flatMap((row) => row.cells).filter((each) => each.text.trim() !== '');
      expect(wordsIn(cells.map((each) => each.text).join(' '))).toEqual(wordsIn(text));
      const made = people.map(({ name, ref = '' }) => `${name} ${ref}`).join(' ');
      for (const { text: shown, role, reason } of cells) {
        expect(role === null).toBe(reason !== undefined);
        if (role !== null) expect(wordsIn(shown).some((word) => made.includes(word))).toBe(true);
      }
      expect(people.filter(({ name }) => name.includes('@') || name === '')).toEqual([]);
    }),
    { seed: 7, numRuns: 2_000 },
  );
});
