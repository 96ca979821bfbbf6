// Stands where EventBridge stands. A 200 can hold failures, by position.
import { jsonReply } from '../../../../infra/local/servers.ts';

export class Bus {
  /** What it has taken. */
  readonly events = [];
  /** Gives an entry's error code, or nothing to take it. It may also keep the caller waiting. */
  judge = (_event) => undefined;

  async put({ Entries }) {
    if (Entries.length > 10) return jsonReply(400, { __type: 'ValidationException' });
    const results = [];
    for (const { Source: source, DetailType: type, Detail } of Entries) {
      const event = { source, type, detail: JSON.parse(Detail) };
      const ErrorCode = await this.judge(event);
      results.push(ErrorCode ? { ErrorCode } : { EventId: String(this.events.push(event)) });
    }
    return jsonReply(200, { FailedEntryCount: results.filter(({ ErrorCode }) => ErrorCode).length, Entries: results });
  }
}
