import {
  eventsOf,
  findEvent,
  getOwn,
  type Catalogue,
  type EventDeclarations,
  type ResolvedRules,
} from '@outflank/rules';
import { escaped, printableLines } from '@outflank/safe-text';
import type { Format } from '../format';
import { GAME_DETAILS } from '../game-details';
import type { PlayedGame } from '../played-game';
import { documentsOf, findDocuments } from './documents';
import { FORMAT_VERSION, readDocument } from './read-document';

/** With sorted keys, the format's own name comes after the events, and may lie beyond the sample. */
const MARK = /"format"\s*:\s*"outflank"|"endsCommand"\s*:/;

/** The tournament's name, if the events lack it: a later import added it, or it was held here. */
function addedTournament({ commands, game, tournament }: PlayedGame): string | undefined {
  if (tournament) return tournament.name ?? undefined;
  const logged = findEvent(commands[0]?.events ?? [], 'GameCreated')?.data.source?.tournament;
  return logged ? undefined : (game.setup.source?.tournament ?? undefined);
}

function declarationsFor(
  catalogue: Catalogue,
  { gameType: id, versions }: ResolvedRules,
): EventDeclarations | undefined {
  const gameType = catalogue.gameType(id, getOwn(versions, id)) ?? (catalogue.isBuiltIn(id) && catalogue.gameType(id));
  return gameType ? eventsOf(gameType) : undefined;
}

function write(played: PlayedGame, catalogue: Catalogue) {
  const { rules, players, playedOn, commands, schemaVersions } = played;
  const declarations = declarationsFor(catalogue, rules) ?? {};
  let version = 0;
  const lines = commands.flatMap(({ type: commandType, actor, events }) =>
    events.map(({ type, data }, index) =>
      JSON.stringify({
        version: ++version,
        type,
        schemaVersion: schemaVersions?.[version - 1] ?? getOwn(declarations, type)?.schemaVersion ?? 1,
        command: { type: commandType, actor },
        endsCommand: index === events.length - 1,
        data,
      }),
    ),
  );
  const tournament = addedTournament(played);
  const head = JSON.stringify({
    format: 'outflank',
    formatVersion: FORMAT_VERSION,
    rules,
    players,
    playedOn,
    tournament,
    round: played.tournament?.round,
  });
  const text = `${head.slice(0, -1)},"events":[\n${lines.join(',\n')}\n]}\n`;
  // `textOf` drops a zero-width space even where it is part of the spelling.
  return printableLines(text).replaceAll('\u200b', escaped);
}

/** Formats are told apart by identity. */
const formatCache = new WeakMap<Catalogue, Format>();

/** Outflank's own events with the resolved rules, which hold a game of any type and variant. */
export function jsonFormat(catalogue: Catalogue): Format {
  const known = formatCache.get(catalogue);
  if (known) return known;
  const declared = (rules: ResolvedRules) => declarationsFor(catalogue, rules);
  const format: Format = {
    id: 'json',
    find: (sample) => findDocuments(sample, MARK),
    *read(file) {
      let game = 0;
      for (const document of documentsOf(file)) {
        const place = { game: ++game, line: document.line };
        const record = 'fault' in document ? document.fault : readDocument(document.text, declared);
        if (typeof record === 'string') yield { kind: 'fault', ...place, ply: null, message: record };
        else yield { kind: 'game', ...place, format: 'json', record };
      }
    },
    writer: {
      title: 'JSON',
      purpose: 'Every event and rule, for another Outflank server or a script.',
      extension: 'json',
      mediaType: 'application/json',
      holdsMany: true,
      join: (texts) => `[\n${texts.map((text) => text.trimEnd()).join(',\n')}\n]\n`,
      keeps: GAME_DETAILS,
      keepsReason: () => true,
      objection: () => null,
      write: (game) => write(game, catalogue),
    },
  };
  formatCache.set(catalogue, format);
  return format;
}
