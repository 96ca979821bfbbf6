// The template's two APIs, on the local runtime's gateways: its routes, integrations, permissions and throttles.
import { createServer } from 'node:http';
import { createHttpGateway } from '../../../../infra/local/http-gateway.ts';
import { listen, shut } from '../../../../infra/local/servers.ts';
import { SOCKET_PATH, SocketGateway } from '../../../../infra/local/socket-gateway.ts';
import { resources } from '../../../support/template.ts';
import { arn } from './resolve.ts';

function apiOf(cloud, protocol) {
  const { template, resolve, journal } = cloud;
  const { id } = resources(template, 'ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === protocol);
  const own = (type) => resources(template, `ApiGatewayV2::${type}`).filter(({ ApiId }) => ApiId.Ref === id);
  const [stage] = own('Stage');
  if (!stage.AutoDeploy) journal.fault(`Nothing deploys the stage ${stage.id}.`);
  const routes = new Map(
    own('Route').map(({ RouteKey, Target }) => {
      const integration = own('Integration').find((each) => resolve(Target) === `integrations/${each.id}`);
      const take = bucket(stage.RouteSettings?.[RouteKey] ?? stage.DefaultRouteSettings);
      return [RouteKey, { ...resolve(integration), take }];
    }),
  );

  /** `source` is what follows the stage in the ARN that the function's permission is checked against. */
  async function dispatch(routeKey, source, event) {
    const route = routes.get(routeKey);
    if (route === undefined) return journal.fault(`The ${protocol} API has no route ${routeKey}`);
    journal.used.add(routeKey);
    if (!route.take(cloud.refillsThrottles)) journal.fault(`${routeKey} was throttled.`);
    if (protocol === 'HTTP' && route.PayloadFormatVersion !== event.version) {
      journal.fault(`${routeKey} has the payload format ${route.PayloadFormatVersion}.`);
    }
    const lambda = cloud.functions.find((each) => route.IntegrationUri.includes(each.arn));
    return lambda.invokeFromGateway(arn('execute-api', `${id}/${stage.StageName}/${source}`), event);
  }
  return { id, stage: stage.StageName, routeKeys: [...routes.keys()], dispatch };
}

function bucket({ ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst }) {
  let tokens = burst;
  let filledAt = Date.now();
  return (refills) => {
    const earned = refills ? ((Date.now() - filledAt) / 1_000) * rate : 0;
    tokens = Math.min(burst, tokens + earned) - 1;
    filledAt = Date.now();
    return tokens >= 0;
  };
}

export async function startHttpApi(cloud) {
  const api = apiOf(cloud, 'HTTP');
  const routes = api.routeKeys.map((key) => ({ method: key.split(' ')[0], path: key.split(' ')[1], lambda: key }));
  const server = createHttpGateway(routes, (routeKey, event) =>
    api.dispatch(routeKey, `${event.requestContext.http.method}${event.rawPath}`, event),
  );
  return { ...api, host: `127.0.0.1:${await listen(server)}`, close: () => shut(server) };
}

export async function startSocketApi(cloud) {
  const api = apiOf(cloud, 'WEBSOCKET');
  const state = { missesDisconnects: false, missed: 0 };
  const gateway = new SocketGateway(async (event) => {
    const { routeKey } = event.requestContext;
    if (routeKey === '$disconnect' && state.missesDisconnects) state.missed++;
    else await api.dispatch(routeKey, routeKey, event);
  });
  const server = createServer().on('upgrade', async (request, socket, head) => {
    if (request.url !== `/${api.stage}`) return socket.destroy();
    const requestContext = { routeKey: '$connect', eventType: 'CONNECT', connectionId: 'not-yet=' };
    if ((await api.dispatch('$connect', '$connect', { requestContext }))?.statusCode !== 200) return socket.destroy();
    gateway.upgrade(Object.assign(request, { url: SOCKET_PATH }), socket, head);
  });
  return {
    ...api,
    state,
    host: `127.0.0.1:${await listen(server)}`,
    post: (connectionId, data) => gateway.post(connectionId, data),
    async close() {
      gateway.close();
      await shut(server);
    },
  };
}
