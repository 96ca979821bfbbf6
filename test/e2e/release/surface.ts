// Every name that a copy of Fairwheel makes public, as a flat list that can be compared with another's.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCli } from '../../support/run.ts';
import { scratchFolder, shortLivedProcess } from '../../support/scratch.ts';

/** Routes, their parameters, and the fields and values of their bodies and replies. */
export async function apiOf({ cli }) {
  const { url } = await shortLivedProcess(['--data', scratchFolder()], { cli });
  const { paths, components } = await (await fetch(`${url}/openapi.json`)).json();
  function resolved(schema) {
    const name = schema?.$ref?.split('/').at(-1);
    // `Other…` stands for what a later release adds, so it has no field to keep.
    return name ? !name.startsWith('Other') && components.schemas[name] : schema;
  }
  function namesIn(at, given, depth = 0) {
    const schema = resolved(given);
    if (typeof schema !== 'object' || depth > 4) return [];
    const values = [schema.const, schema.enum, schema['x-extensible-enum']].flat().filter((v) => v !== undefined);
    const members = [schema.items, schema.oneOf, schema.anyOf, schema.allOf].flat();
    return [
      ...values.map((value) => `${at} = ${value}`),
      ...members.flatMap((member) => namesIn(at, member, depth)),
      ...Object.entries(schema.properties ?? {}).flatMap(([field, inner]) => [
        `${at}.${field}`,
        ...namesIn(`${at}.${field}`, inner, depth + 1),
      ]),
    ];
  }
  const jsonIn = (message) => Object.values(message?.content ?? {})[0]?.schema;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters, requestBody, responses }]) => {
      const route = `${method.toUpperCase()} ${path}`;
      return [
        route,
        ...parameters.map((parameter) => `${route} ${parameter.in} ${parameter.name}`),
        ...namesIn(`${route} body`, jsonIn(requestBody)),
        // Any route may stop refusing in some way, so a problem's names belong to no route.
        ...Object.entries(responses).flatMap(([status, reply]) =>
          namesIn(status.startsWith('2') ? `${route} ${status}` : 'problem', jsonIn(reply)),
        ),
      ];
    }),
  );
}

/** Every command and subcommand, with its flags. */
export async function commandsOf(copy, words = []) {
  const { out } = await runCli([...words, '--help'], copy);
  const section = (title) => new RegExp(`^${title}:\n((?: .*\n)+)`, 'm').exec(out)?.[1] ?? '';
  const flags = Array.from(section('Options').matchAll(/^ {2}((?:-\w, )?--[\w-]+)/gm), ([, both]) => both.split(', '));
  const names = [words.join(' '), ...flags.flat().map((flag) => [...words, flag].join(' '))];
  for (const [, command] of section('Commands').matchAll(/^ {2}(?!help)([\w-]+)/gm)) {
    names.push(...(await commandsOf(copy, [...words, command])));
  }
  return names;
}

/** The package's entry points, what each exports, the classes' members, and the construct's props. */
export async function exportsOf({ root }) {
  const { exports, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const declared = (file) => readFileSync(join(root, file), 'utf8');
  const names = [...Object.keys(exports), ...Object.keys(bin)];
  for (const entry of ['./client', './cdk']) {
    const { types, default: code } = exports[entry];
    const lists = Array.from(declared(types).matchAll(/^export (?:type )?\{(.*?)\}/gms), ([, list]) => list.split(','));
    names.push(...lists.flat().map((name) => `${entry} ${name.trim().split(' ').at(-1)}`));
    const loaded = code.endsWith('.cjs')
      ? createRequire(import.meta.url)(join(root, code))
      : await import(pathToFileURL(join(root, code)));
    names.push(...Object.keys(loaded).map((name) => `${entry} loads ${name}`));
  }
  const files = readdirSync(join(root, 'dist/types'), { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  const all = files.map((file) => declared(join('dist/types', file))).join('\n');
  const shapes = /^export (?:declare class|interface) (Fairwheel\w*|\w+Handle|Watcher|Created|\w+Options)\b.*?^\}/gms;
  const bodies = Array.from(all.matchAll(shapes));
  function membersIn(body) {
    const parent = /^export interface \w+ extends (\w+)/.exec(body)?.[1];
    const inherited = bodies.filter(([, shape]) => shape === parent).flatMap(([own]) => membersIn(own));
    return [...inherited, ...Array.from(body.matchAll(/^ {4}(?:readonly |get )?(\w+)/gm), ([, member]) => member)];
  }
  for (const [body, shape] of bodies) {
    if (!names.some((name) => name.endsWith(` ${shape}`))) continue;
    names.push(...membersIn(body).map((member) => `${shape}.${member}`));
  }
  return names;
}
