// Stands in for the SDK's event streams in every function's bundle. Only operations that stream events load them, and
// none that we call does. The SDK imports them dynamically, which would stop the bundler
// from dropping what is unused in every module that they touch.

export function eventStreamSerdeProvider(): never {
  throw new Error("The SDK's event streams are left out of this bundle.");
}

export const EventStreamSerde = eventStreamSerdeProvider;

/** Lambda's client sets them up when it is made, for an operation that is never called here. */
export function resolveEventStreamSerdeConfig<Config>(config: Config): Config {
  return config;
}
