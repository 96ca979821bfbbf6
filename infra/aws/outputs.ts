// How a deployed stack names its tables. This file is free of CDK, so the operator's commands can import it.
import type { TableName, TableNames } from '../manifest.ts';

/** An item of `Outputs`, as CloudFormation's DescribeStacks returns it. */
interface StackOutput {
  readonly OutputKey?: string;
  readonly OutputValue?: string;
  readonly Description?: string;
}

/** Outputs are found by this text, since their keys depend on where the construct sits. It must never change. */
export function tableOutputDescription(table: TableName): string {
  return `Fairwheel ${table} table`;
}

/** Throws, with a message for the operator, unless the stack holds exactly one Fairwheel. */
export function tableNamesFrom(outputs: readonly StackOutput[] | undefined): TableNames {
  const nameOf = (table: TableName): string => {
    const [first, ...others] = (outputs ?? []).filter(
      ({ Description }) => Description === tableOutputDescription(table),
    );
    if (!first?.OutputValue) {
      throw new Error(`No output of the stack names a Fairwheel ${table} table. Check its name, and that it deployed.`);
    }
    if (others.length > 0) throw new Error('The stack holds more than one Fairwheel. Give each a stack of its own.');
    return first.OutputValue;
  };
  const hasRecords = outputs?.some(({ Description }) => Description === tableOutputDescription('records'));
  return {
    events: nameOf('events'),
    secrets: nameOf('secrets'),
    records: hasRecords ? nameOf('records') : undefined,
    views: nameOf('views'),
  };
}
