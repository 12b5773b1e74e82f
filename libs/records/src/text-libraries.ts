import type * as Iconv from 'iconv-lite' with { 'resolution-mode': 'import' };
import type * as Jschardet from 'jschardet';

// Loaded on first use, so that commands that read no text start sooner, and plugins' tests need not load an ES module.
/* eslint-disable @typescript-eslint/no-require-imports */
export const iconv = () => require('iconv-lite') as typeof Iconv;
export const jschardet = () => require('jschardet') as typeof Jschardet;
/* eslint-enable @typescript-eslint/no-require-imports */
