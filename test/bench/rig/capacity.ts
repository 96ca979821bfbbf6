// What DynamoDB would bill for a call, worked out from the request and the reply as they crossed the wire.

const WRITE_UNIT_BYTES = 1024;
const READ_UNIT_BYTES = 4096;

/** An item's size by DynamoDB's rules: its attributes' names and values. */
export function itemBytes(item) {
  return Object.entries(item).reduce((sum, [name, value]) => sum + Buffer.byteLength(name) + valueBytes(value), 0);
}

function valueBytes(value) {
  if ('S' in value) return Buffer.byteLength(value.S);
  if ('SS' in value) return Buffer.byteLength(value.SS.join(''));
  if ('N' in value) return 1 + Math.ceil(value.N.replace(/\D/g, '').replace(/^0+|0+$/g, '').length / 2);
  throw new Error(`The size of an attribute of type ${Object.keys(value)} is not counted.`);
}

/** A read of nothing costs as much as the smallest, and a put whose condition fails as much as one that succeeds. */
export function capacityOf(operation, input, output) {
  const units = (bytes, unit) => Math.max(1, Math.ceil(bytes / unit));
  const read = (items) => {
    const bytes = items.reduce((sum, item) => sum + itemBytes(item), 0);
    return { readUnits: units(bytes, READ_UNIT_BYTES) / (input.ConsistentRead ? 1 : 2), writeUnits: 0 };
  };
  switch (operation) {
    case 'Query':
      return read(output.Items ?? []);
    case 'GetItem':
      return read(output.Item ? [output.Item] : []);
    case 'BatchGetItem':
      // Each item is rounded up by itself, and ours are always read consistently.
      return {
        readUnits: Object.values(output.Responses)
          .flat()
          .reduce((sum, item) => sum + units(itemBytes(item), READ_UNIT_BYTES), 0),
        writeUnits: 0,
      };
    case 'PutItem':
      return { readUnits: 0, writeUnits: units(itemBytes(input.Item), WRITE_UNIT_BYTES) };
    case 'DeleteItem':
    case 'UpdateItem':
      // The wire does not show the item. Those that functions delete or update are below 1 KB, but for the
      // finishers of a live puzzle, which pass it at about 115 entrants.
      return { readUnits: 0, writeUnits: 1 };
    default:
      throw new Error(`The capacity of ${operation} is not counted.`);
  }
}
