// The words of gradebooks and registers. A heading is known only as a whole, so "Parent email" is never a pupil's.

/** `name` is a bare word such as "Nom" or "Nombre": beside a first or a last name, it is the other one. */
export type Heading = 'full' | 'name' | 'pupil' | 'first' | 'last' | 'email' | 'school-id' | 'id' | 'login' | 'role';

/** In small letters, without accents or punctuation. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|\((?:s|es|e|a|as|in|n)\)|['’]s\b/giu, '')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

const PUPIL =
  /\b(?:students?|pupils?|learners?|child|participants?|members?|attendees?|alumn[oa]s?(?: a)?|alumnado|estudiantes?|participantes?|eleves?|etudiante?s?|apprenants?|schuler(?: ?in(?:nen)?|s)?|teilnehmer(?: ?in)?|alun[oa]s?(?: a)?|estudantes?|uczen|ucznia|uczniowie|studenta|leerling)\b/g;
const FILLER = /\b(?:of|the|and|legal|de|del|du|des|do|da|d|l|y|e(?! ?mail)|et|und|i)\b/g;

/** Matched without spaces, once the words for a pupil and the fillers are gone. */
const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  [
    'full',
    /^(?:(?:full|display|sortable)names?|(?:last(?:name)?first|first(?:name)?last)(?:name)?|surnameforename|forenamesurname|namesurname|nombrecompleto|nombres?apellidos?|apellidos?nombres?|nomcomplet|noms?prenoms?|prenoms?noms?|vollstandigername|(?:nach)?namevorname|vor(?:name)?(?:nach)?name(?<!^vorname)|nomecompleto|nomesobrenome|imienazwisko|nazwiskoimi(?:e|ona)|pelnanazwa)$/,
  ],
  ['name', /^(?:names?|namen|nombres?|noms?|nomes?|naam)$/],
  [
    'first',
    /^(?:first|(?:first|given|fore|christian)names?|(?:preferred|chosen)(?:first|fore)?name|fname|primernombre|nombrepila|prenoms?|vornamen?|rufname|primeironome|nomeproprio|imie|imiona|voornaam)$/,
  ],
  [
    'last',
    /^(?:last|(?:preferred)?(?:last|family|sur)names?|lname|(?:primer|segundo)?apellidos?(?:[12]|[pm]aterno)?|nomfamille|nomusage|nachname|familienname|sobrenome|apelidos?|ultimonome|nazwisko|achternaam|cognome)$/,
  ],
  [
    'email',
    /^(?:school|primary)?(?:adres(?:se)?|direccion|endereco)?(?:e?mail|correo|correio|courriel)?(?:electronico|electronique|eletronico)?(?:address|adresse|institucional)?(?<=mail.*|corre.*|courriel)$/,
  ],
  [
    'school-id',
    /^(?:ref|sis(?:user)?id|(?:school|uniqueuser|unique)id|idnumber|idnummer|numeroid|numeroidentifica(?:tion|cion|cao)|numerid|(?:no)?idescolar|ad(?:mission)?(?:no|number)|upn|matricul[ae]|matrikelnummer|nia|ine|ra)$/,
  ],
  ['id', /^(?:(?:user)?id|identifiant|identificador|identyfikator)$/],
  [
    'login',
    /^(?:username|(?:sis)?login(?:id)?|(?:nombre|nome)?usuario|nomutilisateur|benutzername|anmeldename|nazwauzytkownika)$/,
  ],
  ['role', /^(?:roles?|rol|rollen?|rola|papel|papeis|funcao)$/],
];

export function headingOf(cell: string): Heading | undefined {
  // A heading is short, and the patterns above are slow on a cell of megabytes.
  const words = plain(cell.slice(0, 100).replace(/^(student|pupil)(?=\p{L}{2})/iu, '$1 '));
  const core = words.replace(PUPIL, '').replace(FILLER, '').replaceAll(' ', '');
  const namesPupil = words.search(PUPIL) >= 0;
  // Child is a surname too.
  if (namesPupil && core === '') return words === 'child' ? undefined : 'pupil';
  // A bare "No." only counts the rows.
  if (namesPupil && /^(?:id|number|no|n|nr|numero|numer|nummer|code|codigo)$/.test(core)) return 'school-id';
  return HEADINGS.find(([, pattern]) => pattern.test(core))?.[0];
}

const NOT_A_PERSON =
  /^(?:(?:max(?:imum)? )?points(?: possible)?|(?:due )?date|(?:class |overall |group )?(?:average|median)|totals?(?: .*)?|number of .*|out of|test student|student test|.* previewuser|puntos(?: posibles)?|fecha|promedio(?: .*)?|media (?:de la clase|da turma|geral)|estudiante de prueba|points possibles|moyennes?(?: .*)?|(?:etudiant|eleve) test|(?:mogliche )?punkte|datum|(?:klassen|kurs|gesamt)?durchschnitt|summe|testteilnehmer|pontos(?: possiveis)?|data|aluno (?:de )?teste|punkty|srednia(?: .*)?|razem|(?:uczen|student) testowy)$/;

/** A row that a gradebook adds among its people. */
export function isGradebooksOwn(name: string): boolean {
  return NOT_A_PERSON.test(plain(name));
}

export function isStaff(role: string): boolean {
  return /\b(?:teacher|instructor|organi[sz]\w+|profes+ora?|docente|enseignante?|professeur|lehrer\w*|trainer\w*|nauczyciel)\b/.test(
    plain(role),
  );
}

/** Such as "Year 5 Blue", "Girls:", "28 pupils" or a ruled line. "Tom 2" is a name. */
export function isLikeTitle(text: string): boolean {
  return (
    /^#|^\d|:(?:\s|$)|\d[/.-]\d+[/.-]\d|\d{4}[/-]\d|\b20\d\d$|^[-=_*~\s]+$/.test(text) ||
    /\b(?:class|list|names?|roster|register|gradebook|clase|classe|klassenliste|turma|klasa|list[ae] (?:de|des|uczniow))\b|\b(?:year|grade|form|period|room|group|section|set|page|curso|grupo|groupe|klasse|kurs|grupa|ano) \d/.test(
      plain(text),
    )
  );
}
