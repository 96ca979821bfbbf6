import { useHeard } from '../parts/use-heard.ts';
import { onSessionChange, type Session, signedIn } from './session.ts';

export function useSession(): Session | null {
  useHeard(onSessionChange);
  return signedIn();
}
