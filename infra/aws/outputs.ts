// How a deployed stack names its tables and its address. This file is free of CDK, so the operator's commands can import it.

import { keysOf, tableOf } from '../../domain/tables.ts';
import type { TableName } from '../../functions/adapters/dynamodb/kinds.ts';
import { TABLES, type TableNames } from '../manifest.ts';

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

export const URL_OUTPUT = 'Fairwheel API and web client';

export const DEAD_LETTERS_OUTPUT = 'Fairwheel queues of dead letters';

export function urlFrom(outputs: readonly StackOutput[] = []): string | undefined {
  return outputs.find(({ Description }) => Description === URL_OUTPUT)?.OutputValue;
}

/** Their URLs. */
export function deadLetterQueuesFrom(outputs: readonly StackOutput[] = []): string[] {
  return outputs.find(({ Description }) => Description === DEAD_LETTERS_OUTPUT)?.OutputValue?.split(' ') ?? [];
}

/** Throws, with a message for the operator, unless the stack holds exactly one Fairwheel. */
export function tableNamesFrom(outputs: readonly StackOutput[] | undefined): TableNames {
  const nameOf = (table: TableName): string => {
    const [first, ...others] = (outputs ?? []).filter(
      ({ Description }) => Description === tableOutputDescription(table),
    );
    if (!first?.OutputValue) {
      const advice =
        table === 'events' ? 'Check its name, and that it deployed.' : 'Deploy this version of Fairwheel first.';
      throw new Error(`No output of the stack names a Fairwheel ${table} table. ${advice}`);
    }
    if (others.length > 0) throw new Error('The stack holds more than one Fairwheel. Give each a stack of its own.');
    return first.OutputValue;
  };
  return tableOf(keysOf(TABLES), nameOf);
}
