import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../../infra/bundles.ts';

/** Gives a command's output, without blocking this process. Any exit but 0 fails, with all that it printed. */
export async function run(cwd, command, args, { input = '', env = {} } = {}) {
  const running = promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } });
  running.child.stdin.on('error', () => undefined).end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export const CLI = join(packageRoot(), 'dist/cli/fairwheel.js');

/** Runs the built `fairwheel` to its end, whatever its exit code. */
export function runCli(args, { cwd, input = '', env = {}, cli = CLI } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [cli, ...args],
      { cwd, env: { ...process.env, ...env } },
      (error, out, err) => resolve({ code: error?.code ?? 0, out, err }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}
