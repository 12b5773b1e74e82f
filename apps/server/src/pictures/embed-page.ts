import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeXml, type Replay } from '@outflank/picture';
import { pagesFolder } from '../pages/serve-pages';

/** A page that any site may frame, and the content security policy that goes with it. */
export interface EmbedPage {
  readonly html: string;
  readonly policy: string;
}

// The script, the style and the game are all in the page. So it works in a sandbox whatever CORS allows, and its policy
// can forbid every other script, the app's too.
const readBuilt = (name: string): Promise<string> => readFile(join(pagesFolder(), name), 'utf8');

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function pageWith(body: string, allowed: readonly string[]): Promise<EmbedPage> {
  const style = await readBuilt('embed.css');
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Replay</title>
<style>${style}</style>
</head>
<body>${body}</body>
</html>
`;
  // With no frame-ancestors any page may frame it. A `*` there would leave out files and sandboxed pages.
  const policy = ["default-src 'none'", `style-src ${hashSource(style)}`, "base-uri 'none'", "form-action 'none'"];
  return { html, policy: [...policy, ...allowed].join('; ') };
}

const message = (text: string): string => `<main class="message"><p>${escapeXml(text)}</p></main>`;

export const messagePage = (text: string): Promise<EmbedPage> => pageWith(message(text), []);

export async function replayPage(replay: Replay): Promise<EmbedPage> {
  const script = await readBuilt('embed.js');
  const body = [
    `<noscript>${message('This replay needs JavaScript.')}</noscript>`,
    `<script type="application/json" id="replay">${JSON.stringify(replay).replaceAll('<', '\\u003c')}</script>`,
    `<script>${script}</script>`,
  ];
  return pageWith(body.join('\n'), [`script-src ${hashSource(script)}`, "connect-src 'self'"]);
}
