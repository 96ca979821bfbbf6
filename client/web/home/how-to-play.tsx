import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ModeName } from '../../../domain/model/names.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { t } from '../../../languages/t.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { HowToPlay } from '../game/how-to-play.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Later } from '../parts/later.tsx';
import { chosenCurrency } from './currency.ts';
import type { TypedRules } from './rule-fields.ts';

/** For the game that is picked, by the rules that are typed. */
export function HowToPlayPicked({ mode, typed }: { readonly mode: ModeName; readonly typed: TypedRules }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { seats } = OUTLINES[mode];
  const game = { mode, passGivesUp: seats.max === 1, challengeId: null };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t('How to play')}
      </button>
      {isOpen && (
        <Dialog title={t('How to play {game}', { game: MODE_TITLES[mode] })} onClose={() => setOpen(false)}>
          <Later isPart>
            {({ rulesInForce }) => (
              <HowToPlay game={{ ...game, rules: { ...rulesInForce(mode, typed), currency: chosenCurrency() } }} />
            )}
          </Later>
        </Dialog>
      )}
    </>
  );
}
