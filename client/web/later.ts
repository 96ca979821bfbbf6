// All that the page and the SDK import on demand. The build fetches it as one file, because each further lazy file
// would cut the first load into more requests.
import { HOSTING } from '../words/refusals/hosting.ts';
import { learnRefusals } from './explain.ts';
import './later-styles.ts';

export { audit } from '../../domain/audit/audit.ts';
export { auditChallenge } from '../../domain/challenge/audit/audit.ts';
export { Fold } from '../sdk/fold.ts';
export { AccountScreen } from './account/account-screen.tsx';
export { SignInScreen } from './account/sign-in-screen.tsx';
export { ChallengeScreen } from './challenge/challenge-screen.tsx';
export { EntryEnding, EntryLobby, EntryNote } from './challenge/entry.tsx';
export { BotsAndList } from './home/bots-and-list.tsx';
export { rulesInForce, startByRules } from './home/rule-faults.ts';
export { RuleGrid } from './home/rule-grid.tsx';
export { SamePlayers } from './home/same-players.tsx';
export { Shelves } from './home/shelves.tsx';
export { LobbyBots } from './host/add-bot.tsx';
export { Desk } from './host/desk.tsx';
export { dealFrom, ListStanding } from './lists/dealing.tsx';
export { ListScreen } from './lists/list-screen.tsx';
export { trySending } from './lists/own-lists.ts';
export { SharedScreen } from './lists/shared-screen.tsx';
export { forgetAccountLists, moveListsToAccount, syncLists, unsentLists } from './lists/sync.ts';
export { NewLive } from './live/host/new-live.tsx';
export { LivePhone } from './live/phone/live-phone.tsx';
export { Qr } from './parts/qr.tsx';
export { ReplayScreen } from './replay/replay-screen.tsx';
export { SeriesHostScreen } from './series/host/series-host-screen.tsx';
export { OwnSeries } from './series/member/own-series.tsx';
export { PracticeEnding } from './series/member/practice-ending.tsx';
export { SeriesScreen } from './series/member/series-screen.tsx';

learnRefusals(HOSTING);
