import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { json } from 'node:stream/consumers';
import { Refused } from '@outflank/rules';
import type {
  CheckReport,
  Published,
  RevisionList,
  VariantList,
  VariantSummary,
  VariantView,
} from '@outflank/variants';
import { isRecord } from '../definitions/data';
import { codeOf, messageOf } from '../failure';

/** Long enough for a check that waits behind others. */
const TIMEOUT_SECONDS = 120;

const variantPath = (name: string): string => `/v1/variants/${encodeURIComponent(name)}`;

/** Every HTTP call that the command line makes. A refusal is thrown as `Refused`. */
export class Api {
  constructor(
    private readonly url: string,
    private readonly token: string | undefined,
  ) {}

  listVariants(): Promise<VariantList> {
    return this.call('GET', '/v1/variants', 'variants');
  }

  getVariant(name: string, revision?: number): Promise<VariantView> {
    const query = revision === undefined ? '' : `?revision=${revision}`;
    return this.call('GET', variantPath(name) + query, 'resolved');
  }

  getHistory(name: string): Promise<RevisionList> {
    return this.call('GET', `${variantPath(name)}/history`, 'revisions');
  }

  getVariantSchema(): Promise<{ $schema: string }> {
    return this.call('GET', '/v1/variant-schema', '$schema');
  }

  checkVariant(definition: object): Promise<CheckReport> {
    return this.call('POST', '/v1/variant-checks', 'problems', { definition });
  }

  publishVariant(name: string, definition: object, expectedRevision?: number): Promise<Published> {
    return this.call('PUT', variantPath(name), 'revision', { ...definition, expectedRevision });
  }

  changeVariant(name: string, change: 'retire' | 'restore'): Promise<VariantSummary> {
    return this.call('POST', `${variantPath(name)}/${change}`, 'retired', {});
  }

  /** `telltale` is a field of the answer, without which it came from some other program. */
  private async call<T>(method: string, path: string, telltale: keyof T, sent?: object): Promise<T> {
    const response = await this.send(method, path, sent);
    const { statusCode: status = 0, headers } = response;
    const body = await json(response).catch(() => undefined);
    if (isRecord(body) && status < 300 && telltale in body) return body as T;
    if (isRecord(body) && typeof body.code === 'string' && typeof body.detail === 'string') {
      const advice = `${this.url} ${this.token === undefined ? 'needs a token' : 'does not know this token'}. Give an admin's with --token or OUTFLANK_TOKEN.`;
      throw new Refused({ code: body.code, detail: status === 401 ? advice : body.detail, fields: body });
    }
    if (!response.complete) throw new Error(`${this.url} broke off its answer. Try again.`);
    // Following it would hand the token to an address that the user never named.
    if (headers.location)
      throw new Error(`${this.url} redirects to ${headers.location}. Give the server's own address.`);
    throw new Error(`${this.url} answered ${status}, but not as Outflank does. Check --url or OUTFLANK_URL.`);
  }

  /** Not `fetch`, which refuses some ports that a server may well listen on, such as 6000. */
  private send(method: string, path: string, sent?: object): Promise<IncomingMessage> {
    const url = new URL(this.url.replace(/(\/v1)?\/*$/, '') + path);
    const headers = {
      ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
      ...(sent && { 'content-type': 'application/json' }),
    };
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    return new Promise((resolve, reject) => {
      (url.protocol === 'https:' ? https : http)(url, { method, headers, signal, agent: false }, resolve)
        .on('error', (cause) => {
          const reason = signal.aborted ? `${TIMEOUT_SECONDS} s went by` : (codeOf(cause) ?? messageOf(cause));
          const advice = 'Check that the server is running, and --url or OUTFLANK_URL.';
          reject(new Error(`No answer from ${this.url} (${reason}). ${advice}`, { cause }));
        })
        .end(sent && JSON.stringify(sent));
    });
  }
}
