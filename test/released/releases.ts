import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Surface } from './surface';

export const FILES = {
  backup: 'backup.tar.gz',
  states: 'states.jsonl',
  contents: 'contents.json',
  openapi: 'openapi.json',
  surface: 'surface.json',
} as const;

export const folderOf = (version: string): string => join(__dirname, version);

/** The versions that have been frozen. */
export const RELEASES = readdirSync(__dirname).filter((name) => /^\d+\.\d+\.\d+/.test(name));

export const readFrozen = (version: string, file: string) =>
  JSON.parse(readFileSync(join(folderOf(version), file), 'utf8'));

export const frozenSurface = (version: string): Surface => readFrozen(version, FILES.surface);
