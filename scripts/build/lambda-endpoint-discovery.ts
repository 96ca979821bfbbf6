// Stands in for the SDK's endpoint discovery in every function's bundle. DynamoDB's client sets up a cache for it, and
// none of its operations ever asks that cache.

export function resolveEndpointDiscoveryConfig<Config>(config: Config): Config {
  return config;
}

export const NODE_ENDPOINT_DISCOVERY_CONFIG_OPTIONS = {
  environmentVariableSelector: (): undefined => undefined,
  configFileSelector: (): undefined => undefined,
  default: undefined,
};
