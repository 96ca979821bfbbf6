import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const FOLDERS = ['domain', 'languages', 'puzzles', 'functions', 'infra', 'client', 'scripts'];

/** Each source file, with the files that it imports: values or types, at once or on demand. */
function importsIn(folders) {
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
  const importsOf = (file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/\b(?:from |import[ (])'(\.[^']*)'/g), ([, path]) =>
      join(dirname(file), path),
    );
  return new Map(files.filter((file) => /\.tsx?$/.test(file)).map((file) => [file, importsOf(file)]));
}

function circlesIn(imports) {
  const seen = new Set();
  const follow = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (seen.has(file)) return [];
    seen.add(file);
    return (imports.get(file) ?? []).flatMap((next) => follow(next, [...path, file]));
  };
  return [...imports.keys()].flatMap((file) => follow(file, []));
}

test('no file imports itself by way of others, not even for a type', () => {
  expect(circlesIn(importsIn(FOLDERS))).toEqual([]);
});

test('one import of a type that closed a circle would be found', () => {
  const imports = importsIn(['domain']);
  const [state, time] = [join('domain/model/state.ts'), join('domain/model/time.ts')];
  imports.get(state).push(time);
  expect(circlesIn(imports)).toEqual([expect.stringContaining(time)]);
});
