import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI } from './run.ts';

export type ServeProcess = Awaited<ReturnType<typeof spawnServer>>;

/** `fairwheel serve` in a process of its own, on a free port. It fails with what the command printed. */
export async function spawnServer(
  flags: string[],
  { env = {}, cli = CLI, mostFileKb = 0, onLine = (_line: string) => {} } = {},
) {
  const limited = mostFileKb ? ['bash', '-c', `ulimit -f ${mostFileKb} && exec "$@"`, '-'] : [];
  const [program, ...args] = [...limited, process.execPath, cli, 'serve', '--port', '0', ...flags];
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  const killNow = () => child.kill('SIGKILL');
  process.on('exit', killNow);
  child.on('close', () => process.off('exit', killNow));
  const errors: Buffer[] = [];
  child.stderr.on('data', (text) => errors.push(text));
  const stderr = () => Buffer.concat(errors).toString();
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      onLine(line);
      const [, address] = /^Fairwheel is running at (\S+)/.exec(line) ?? [];
      if (address) resolve(address);
    });
    child.on('close', (exitCode) => reject(Object.assign(new Error(stderr()), { exitCode })));
  });
  return {
    url,
    stderr,
    exited,
    /** Resolves with the exit code. */
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
