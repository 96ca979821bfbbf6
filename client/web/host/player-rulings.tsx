// The rulings on one person. Each names them, and carries their ticket, so it cannot hit the next to have their seat.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { editionOf } from '../../../domain/model/editions.ts';
import { seated } from '../../../domain/model/state.ts';
import type { Game, PlayerView } from '../../../domain/model/view.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { t } from '../../../languages/t.ts';
import { subjectAt } from '../../words/wording.ts';
import { Confirm, Select } from '../parts/forms.tsx';
import { LetBack } from './let-back.tsx';
import { Adjust, type PlayerProps, Rename } from './player-forms.tsx';
import type { RulingProps } from './use-rulings.tsx';
import { beforeHandingOver } from './warnings.ts';

const NOBODY = '';

function personOf(player: PlayerView | undefined): string {
  return player ? `${player.seat} ${player.ticket}` : NOBODY;
}

function hostMay({ mode, round }: Game): { readonly giveTurn?: boolean; readonly acceptFromAnyone?: boolean } {
  return (round && modes[mode].kinds[round.kind]?.hostMay) ?? {};
}

/** The box opens on whoever has the turn. After that, only the host puts another person in it. */
export function PlayerRulings(props: RulingProps): VNode | null {
  const { game } = props;
  const players = seated(game);
  const mover = players.find(({ seat }) => seat === game.turn);
  const [chosen, choose] = useState(personOf(mover ?? players[0]));
  if (players.length === 0) return null;
  const player = players.find((each) => personOf(each) === chosen);
  const options = players.map((each) => [personOf(each), each.name] as const);
  return (
    <fieldset class="stack panel">
      {mover && <Accept key={`accept ${personOf(mover)}`} {...props} player={mover} />}
      <Select
        label={t('Player [[label]]')}
        value={personOf(player)}
        options={player ? options : [[NOBODY, t('Choose one [[a player]]')], ...options]}
        onChange={choose}
      />
      {player && <OnePlayer key={chosen} {...props} player={player} />}
    </fieldset>
  );
}

function OnePlayer(props: PlayerProps): VNode {
  const { handle, game, ruler, player } = props;
  const { seat, ticket, name } = player;
  const { round } = game;
  const edition = editionOf(game);
  const may = seat === game.turn ? {} : hostMay(game);
  const remove = (): void =>
    ruler.warn(beforeHandingOver(game, game.locked ? [] : [player], t('Remove {name} anyway', { name })), () =>
      ruler.run(() => handle.remove(seat, { ticket })),
    );
  return (
    <>
      <div class="pairs">
        {(round || edition.unlocksInLobby) && !player.bot && <LetBack {...props} />}
        <Confirm label={t('Remove {name}', { name })} onConfirm={remove} />
        {/* These come and go with the turn, so they are last and move no other button. */}
        {may.acceptFromAnyone && <Accept {...props} />}
        {may.giveTurn && (
          <button type="button" onClick={() => ruler.run(() => handle.giveTurn(seat, { seen: game, ticket }))}>
            {t('Give {name} the turn', { name })}
          </button>
        )}
      </div>
      {edition.commandRefused({ type: 'rename', seat, name: '' }) === null && <Rename {...props} />}
      {round && round.kind !== 'word' && <Adjust key={round.banks} {...props} hasBanks={round.banks} />}
    </>
  );
}

function Accept({ handle, game, ruler, player: { seat, ticket } }: PlayerProps): VNode {
  const { name, many } = subjectAt(game, seat);
  const label = t("{many, select, true {Accept {name}' spoken answer} other {Accept {name}'s spoken answer}}", {
    name,
    many,
  });
  // The same button on a later puzzle is another ruling.
  const words = t(
    "{many, select, true {Accept {name}' spoken answer to puzzle {number}} other {Accept {name}'s spoken answer to puzzle {number}}}",
    { name, many, number: (game.round?.puzzle ?? 0) + 1 },
  );
  const accept = (): void =>
    ruler.once(words, (idempotencyKey) => handle.accept(seat, { seen: game, ticket, idempotencyKey }));
  return <Confirm label={label} about={game.round?.puzzle} onConfirm={accept} />;
}
