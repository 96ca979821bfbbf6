// One list, an account that keeps it by its version, and devices that run the page's pure steps against it.
import { contentOf, digestOf } from '../../../../client/web/lists/content.ts';
import { allPlayed, playedIn, playsAfter } from '../../../../client/web/lists/played.ts';
import {
  edited,
  learning,
  nextStep,
  overruling,
  sending,
  shownContent,
  whereIs,
} from '../../../../client/web/lists/reconcile.ts';

export function listOf(answers, more = {}) {
  const puzzles = answers.split(' ').map((answer) => ({ answer }));
  return { name: 'Rivers', options: { language: 'en' }, puzzles, leftOut: [], ...more };
}

export function accountWith(answers) {
  const account = {
    list: answers
      ? { title: 'Rivers', language: 'en', puzzles: listOf(answers).puzzles, played: [], version: 1 }
      : null,
    answers: () => account.list?.puzzles.map(({ answer }) => answer).join(' ') ?? null,
    played: () => playedIn(account.list).join(' '),
    content: () => account.list && contentOf(account.list),
  };
  return account;
}

export function deviceOf(account) {
  let [copy, plays] = [{ stored: account.list }, { answers: [], open: {} }];
  const learn = (theirs) => {
    const learnt = learning(copy, theirs);
    plays = playsAfter(plays, copy.stored ?? null, theirs, learnt.edit?.content ?? null);
    copy = learnt;
  };
  const device = {
    where: () => whereIs(copy),
    shown: () => shownContent(copy),
    played: () => allPlayed(copy.stored, plays).join(' '),
    fetch: () => learn(account.list),
    edit(list) {
      const content = typeof list === 'string' ? listOf(list) : list;
      copy = edited(copy, content, digestOf(shownContent(copy)), '2027-01-01T00:00:00.000Z');
      return device;
    },
    play(answers) {
      plays = { ...plays, answers: [...plays.answers, ...answers.split(' ')] };
      return device;
    },
    startAfresh() {
      plays = { answers: [], open: {}, forgotten: plays.forgotten ?? allPlayed(copy.stored, plays) };
      return device;
    },
    overrule() {
      copy = overruling(copy);
      return device;
    },
    /** Makes the next request. Returns what hears its reply, or null if there is nothing to send. */
    request() {
      const step = nextStep(copy, plays);
      if (step === null) return null;
      if (step.kind === 'delete' || step.isEdit) copy = sending(copy);
      if (step.kind !== 'fetch' && step.expectedVersion === (account.list?.version ?? 0))
        account.list = step.kind === 'put' ? { ...step.body, version: step.expectedVersion + 1 } : null;
      const reply = account.list;
      return () => learn(reply);
    },
    loseReply() {
      device.request();
      return device;
    },
    sync() {
      for (let steps = 0; steps < 4; steps++) {
        const hear = device.request();
        if (hear === null) return device;
        hear();
      }
      throw new Error('It never comes to rest.');
    },
  };
  return device;
}

export function twoDevices(answers = 'Nile Volga Po') {
  const account = accountWith(answers);
  return { account, home: deviceOf(account), school: deviceOf(account) };
}
