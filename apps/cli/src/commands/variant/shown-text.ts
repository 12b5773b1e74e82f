import type { Definition } from '@outflank/rules';
import { toYaml } from '../../definitions/to-yaml';

/** The lines that `show` puts above a revision that has no text of its own. They would be untrue of the next one. */
const HEADING = new RegExp(
  String.raw`^# Revision \d+ of [a-z\d-]+, published [\dT:.-]+Z\.\n` +
    String.raw`(# (It is built in, |It is retired\.|It cannot |Versions: |Its parent |--resolved shows ).*\n)*`,
);

/** The text of a file to publish. There is none if `show` made it all up, and nobody has added a comment or layout. */
export function textToKeep(text: string, definition: Definition): string | undefined {
  const written = text.replace(HEADING, '');
  return written !== text && written.trimEnd() === toYaml(definition).join('\n') ? undefined : written;
}
