import type * as Iconv from 'iconv-lite' with { 'resolution-mode': 'import' };
import type * as Jschardet from 'jschardet';

// Loaded on first use, so that commands that read no text start sooner, and plugins' tests need not load an ES module.
/* eslint-disable @typescript-eslint/no-require-imports */
export const iconv = () => require('iconv-lite') as typeof Iconv;
export const jschardet = () => require('jschardet') as typeof Jschardet;
/* eslint-enable @typescript-eslint/no-require-imports */

/** One character for each byte, so that a pattern can find ASCII in a file whose encoding is not known yet. */
export const asLatin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
