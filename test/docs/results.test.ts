import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../client/sdk/index.ts';
import { addWebhook } from '../../infra/admin/webhooks.ts';
import { blocksOf } from '../support/manual.ts';
import { refusingUrl } from '../support/refusing-url.ts';
import { eventually, shortLivedServer } from '../support/scratch.ts';

test('the server in docs/results.md seats its user, and credits the winner once', async () => {
  const operatorKey = 'an-operator-key-for-tests';
  const server = await shortLivedServer({ operatorKey });
  const url = await refusingUrl();
  const { secret } = await addWebhook(server, `${url}/fairwheel`);
  const { text } = blocksOf(readFileSync('docs/results.md', 'utf8')).find(({ kind }) => kind === 'js');
  const env = {
    FAIRWHEEL_URL: server.url,
    FAIRWHEEL_OPERATOR_KEY: operatorKey,
    WEBHOOK_SECRET: secret,
    PORT: new URL(url).port,
  };
  const child = spawn(process.execPath, ['--input-type=module', '-e', text], { env, stdio: 'inherit' });
  onTestFinished(() => child.kill());
  const asAda = (path) => fetch(url + path, { headers: { cookie: 'session=demo' }, redirect: 'manual' });
  const points = async () => (await asAda('/')).text();
  await eventually(points).toBe('Ada has 0 points.');

  const [, id, token] = /#\/play\/(\w+)\/0\?token=(.+)/.exec((await asAda('/play')).headers.get('location'));
  const operator = new Fairwheel({ url: server.url, operatorKey });
  const ada = await operator.open(id, { token: decodeURIComponent(token) });
  for (const letter of 'oter') await ada.guess(letter);
  await eventually(points).toBe('Ada has 10 points.');

  const body = JSON.stringify({ type: 'game.ended', data: (await operator.results()).results[0] });
  const now = new Date();
  const send = (signature) => {
    const headers = {
      'webhook-id': 'msg_again',
      'webhook-timestamp': Math.floor(now / 1_000),
      'webhook-signature': signature,
    };
    return fetch(`${url}/fairwheel`, { method: 'POST', headers, body });
  };
  expect((await send(new Webhook(secret).sign('msg_again', now, body))).status).toBe(200);
  expect((await send('v1,forged')).status).toBe(400);
  expect(await points()).toBe('Ada has 10 points.');
});
