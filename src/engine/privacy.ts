import { toCsv } from '../core/csv.ts';
import { allRequests, clearRequests, nothingLeaves, requestsByHost, setNothingLeaves } from '../storage/requests.ts';

export const privacyApi = {
  nothingLeaves,
  setNothingLeaves,
  log: requestsByHost,
  clearLog: clearRequests,

  async logAsCsv(): Promise<string> {
    const rows = (await allRequests()).map(({ time, host, purpose, method, bodyBytes, outcome, answeredBy }) => {
      return [new Date(time).toISOString(), host, purpose, method, bodyBytes, outcome, answeredBy];
    });
    return toCsv([['time', 'host', 'purpose', 'method', 'body_bytes', 'outcome', 'answered_by'], ...rows]);
  },
};
