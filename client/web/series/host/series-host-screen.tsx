import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { workingKey } from '../../account/session.ts';
import { useSession } from '../../account/use-session.ts';
import { AskHostKey } from '../../challenge/ask-host-key.tsx';
import { Waiting } from '../../parts/page.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { ClassScreen } from './class-screen.tsx';
import { DailyScreen } from './daily-screen.tsx';
import { openSeries, takeSeriesKey } from './hosting.ts';
import { NewSeries } from './new-series.tsx';

export function SeriesHostScreen({ id }: { readonly id: string | undefined }): VNode {
  useSession();
  // A handle holds the key that it was opened with, so another key opens it afresh.
  return id ? <Hosting key={workingKey()} id={id} /> : <NewSeries />;
}

function Hosting({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() => openSeries(id));
  const [taken, setTaken] = useState<SeriesHandle | null>(null);
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const host = taken ?? loaded.value;
  if (host.role !== 'host')
    return <AskHostKey of="series" take={(key) => takeSeriesKey(host.id, key)} onHost={setTaken} />;
  return host.series.schedule ? <DailyScreen host={host} /> : <ClassScreen host={host} />;
}
