// Starts a function without waiting for it. What it is to do is in the tables already, so a lost start only delays it.
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { setting } from '../settings.ts';
import { awsCall, CLIENT_OPTIONS } from './aws.ts';

export interface Jobs {
  readonly COURIER_FUNCTION: { readonly webhookId: string };
  readonly CLOSER_FUNCTION: { readonly challengeId: string };
}

const lambda = new LambdaClient(CLIENT_OPTIONS);

export async function startWorker<Worker extends keyof Jobs>(
  worker: Worker,
  job: Jobs[Worker],
  abortSignal: AbortSignal,
): Promise<void> {
  const command = new InvokeCommand({
    FunctionName: setting(worker),
    InvocationType: 'Event',
    Payload: Buffer.from(JSON.stringify(job)),
  });
  await awsCall(lambda.send(command, { abortSignal }));
}
