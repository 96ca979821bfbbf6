import type { VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import type { Challenge } from '../../../sdk/index.ts';
import { href, redirect } from '../../address.ts';
import { isMemberCode } from '../../game/code-form.tsx';
import type { KeptMembership } from '../../kept/memberships.ts';
import { Failure, Form } from '../../parts/forms.tsx';
import { CardPage } from '../../parts/page.tsx';
import { signIn, whyRefused } from './sign-in.ts';
import { useGoing } from './use-going.ts';

async function memberWith(code: string): Promise<KeptMembership> {
  if (!isMemberCode(code))
    throw new Error(t('That is not the code on your slip. Yours is longer than the one on the big screen.'));
  return signIn(code).catch((error) => {
    const why = whyRefused(error);
    throw why === null ? error : new Error(why);
  });
}

/** A live game does not wait, so a pupil's code leads straight into it. */
export function SignInToPlay({
  challenge,
  seriesId,
  placeOf,
}: {
  readonly challenge: Challenge;
  readonly seriesId: string;
  readonly placeOf: (member: KeptMembership) => Promise<string>;
}): VNode {
  const going = useGoing(redirect);
  return (
    <CardPage title={t('Who is playing?')}>
      <h2 class="title">
        <bdi>{challenge.title}</bdi>
      </h2>
      <p>{t('This live game is for a class. Type the code on your own slip.')}</p>
      <Form class="stack" onSubmit={(field) => going.to(() => memberWith(field('code')).then(placeOf))}>
        <label class="field">
          <span>{t('Your code')}</span>
          <input name="code" class="large" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </label>
        <Failure text={going.failure} />
        <button type="submit" class="primary huge" aria-busy={going.busy}>
          {t('Join [[button]]')}
        </button>
      </Form>
      <a href={href('series', seriesId, 'who')}>{t('I have no code')}</a>
    </CardPage>
  );
}
