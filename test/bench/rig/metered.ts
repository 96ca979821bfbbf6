import { Fairwheel } from '../../../client/sdk/index.ts';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { startRuntime } from '../../../infra/local/runtime.ts';
import { startMeter, withoutPolling } from './meter.ts';

/** Runs `work` on a runtime whose every call is counted. */
export async function metered(work) {
  const lines = [];
  const database = await openEmbeddedDatabase();
  const meter = await startMeter(withoutPolling(database));
  const runtime = await startRuntime({ port: 0, dynamodb: meter.endpoint, log: (line) => lines.push(line) });
  try {
    return await work({ client: new Fairwheel({ url: runtime.url }), meter, lines });
  } finally {
    await runtime.close();
    await meter.close();
    await database.close();
  }
}
