// A program that prints a file's reading as JSON: `node print-reading.js PATH LANGUAGE`.
import { LANGUAGES } from '../../domain/text/alphabets.ts';
import { readListFile } from './list-file.ts';

const [path = '', code] = process.argv.slice(2);
const language = LANGUAGES.find((each) => each === code) ?? 'en';
process.stdout.write(JSON.stringify({ ...(await readListFile(path, { language })), grid: undefined }));
