// Builds what has changed, and serves it. `npm run dev` runs this again whenever a source file is saved.
import './build.ts';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../infra/bundles.ts';

const cli = join(packageRoot(), 'dist/cli/fairwheel.js');
const server = spawn(process.execPath, [cli, 'serve', ...process.argv.slice(2)], { stdio: 'inherit' });

// The next server needs the port and the data folder, so this process lasts until its own has let go of both.
process.on('SIGTERM', () => server.kill()).on('SIGINT', () => undefined);
server.on('exit', (code) => process.exit(code ?? 0));
