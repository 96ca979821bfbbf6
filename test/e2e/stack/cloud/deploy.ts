// Runs a synthesized template on one machine. The template is the only source of tables, environments, policies,
// routes and event sources: nothing here reads the manifest or the route table.

import { createServer } from 'node:http';
import { tableNamesFrom } from '../../../../infra/aws/outputs.ts';
import { servePrivately } from '../../../../infra/local/servers.ts';
import { resources } from '../../../support/template.ts';
import { Bus } from './bus.ts';
import { callDatabase, createTables } from './database.ts';
import { startEventSources } from './event-sources.ts';
import { loadFunctions } from './functions.ts';
import { startHttpApi, startSocketApi } from './gateways.ts';
import { Journal } from './journal.ts';
import { REGION, resolver } from './resolve.ts';
import { answerCall } from './services.ts';

/** `dynamodb` is DynamoDB Local's endpoint. Each deployment has tables of its own there. */
export async function deploy({ template, assets }, dynamodb) {
  const cloud = { template, assets, dynamodb, journal: new Journal(), bus: new Bus(), refillsThrottles: true };
  const services = await servePrivately(createServer(), (request, body) => answerCall(cloud, request, body));
  cloud.servicesUrl = services.endpoint;
  cloud.resolve = resolver(template, services.endpoint);
  const streams = await createTables(cloud);
  const http = await startHttpApi(cloud);
  const sockets = await startSocketApi(cloud);
  cloud.sockets = sockets;

  const hostOf = ({ id }) => `${id}.execute-api.${REGION}.invalid`;
  cloud.toLoopback = (value) => {
    const moved = value
      .replace(`https://${hostOf(http)}`, `http://${http.host}`)
      .replace(`wss://${hostOf(sockets)}`, `ws://${sockets.host}`)
      .replace(`https://${hostOf(sockets)}`, `${services.endpoint}/${sockets.id}`);
    if (/:\/\/(?!127\.0\.0\.1:)/.test(moved)) throw new Error(`${value} is the address of nothing in the stack.`);
    return moved;
  };
  cloud.functions = loadFunctions(cloud);
  const stopping = new AbortController();
  cloud.sources = startEventSources(cloud, streams, stopping.signal);

  const outputs = Object.entries(cloud.resolve(template.Outputs)).map(([OutputKey, { Value, Description }]) => ({
    OutputKey,
    OutputValue: cloud.toLoopback(Value),
    Description,
  }));
  const output = (key) => outputs.find(({ OutputKey }) => OutputKey === key).OutputValue;
  return Object.assign(cloud, {
    outputs,
    url: output('Url'),
    socketUrl: output('SocketUrl'),
    tables: tableNamesFrom(outputs),
    /** Straight to the database, past every policy. */
    database: (operation, input) => callDatabase(dynamodb, `DynamoDB_20120810.${operation}`, input),
    /** Runs what the template schedules, without waiting for its minute. */
    aMinutePasses: () =>
      Promise.all(
        resources(template, 'Events::Rule').map(({ id, Targets }) =>
          cloud.functions
            .find((lambda) => lambda.arn === cloud.resolve(Targets[0].Arn))
            .invokeFromSchedule(cloud.resolve({ 'Fn::GetAtt': [id, 'Arn'] }), {}),
        ),
      ),
    async close() {
      stopping.abort();
      await Promise.all([http.close(), sockets.close(), services.close()]);
    },
  });
}
