// What somebody is told whose network has used up an allowance.
import { expect, test } from 'vitest';
import { ALLOWANCES } from '../../../functions/api/limits.ts';
import { homework } from '../../support/challenges.ts';
import { button, makeAccount, press, see } from './hands.ts';
import { ELSEWHERE, PHONE, useRoom } from './room.ts';

const room = useRoom({ public: true });

function sendFromElsewhere(path, body) {
  const headers = { ...ELSEWHERE.extraHTTPHeaders, 'content-type': 'application/json' };
  return fetch(room.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** For a limit that takes hundreds of requests to reach. */
function limited(route) {
  const json = { code: 'rate-limited', detail: 'Too many have come from your network. Wait 10 minutes.' };
  return route.fulfill({ status: 429, headers: { 'retry-after': '600' }, json });
}

test('an entry and an account that are one too many say to wait, and the challenge is set without one', async () => {
  room.tolerate(/status of 429/);
  const { id } = await room.client.createChallenge(homework({ perAddress: 1 }));
  await sendFromElsewhere(`/challenges/${id}/entries`, { name: 'Grace' });
  for (let n = 0; n < ALLOWANCES.accounts.most; n++) await sendFromElsewhere('/accounts', { name: 'Somebody' });
  const page = await room.device(PHONE, `#/challenge/${id}`, ELSEWHERE);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Enter');
  await see(page, /An invitation from its host still works\. Wait \d+ hours\./);

  await page.goto(`${room.url}/#/challenge`);
  await page.getByLabel('Title').fill('Week 1');
  await press(page, 'Set the challenge');
  await makeAccount(page);
  await see(page, /Whoever runs this server can make you one\. Wait \d+ hours/);
  await press(page, 'Go on in this browser only');
  await button(page, 'Close now').waitFor();
});

test('a code that must wait is not called wrong, and a screen that polls waits as long as it is told', async () => {
  room.tolerate(/status of (404|429)/);
  const { id, challenge } = await room.client.createChallenge(homework());
  const before = async (page) => {
    await page.clock.install();
    await page.route(`**/challenges/${challenge.code}`, limited);
    await page.route('**/standings*', limited);
  };
  const page = await room.device(PHONE, `#/join/${challenge.code}`, { before });
  await see(page, 'Wait 10 minutes.');

  await page.goto(`${room.url}/#/challenge/${id}`);
  await see(page.getByRole('region', { name: 'Standings' }), 'Wait 10 minutes.');
  const asked = [];
  page.on('request', (request) => asked.push(request.url().includes('/standings') ? 'standings' : 'challenge'));
  await Promise.all([page.waitForResponse(`**/challenges/${id}`), page.clock.fastForward('09:00')]);
  expect(asked).toEqual(['challenge']);
  await page.unroute('**/standings*');
  await page.clock.fastForward('01:01');
  await see(page, 'Nobody has finished yet.');
});
