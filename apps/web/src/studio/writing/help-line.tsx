import { Text } from '@mantine/core';
import { TextWithCode } from '../../forms/text-with-code';
import type { Help, HelpText } from './help';
import classes from './writing.module.css';

/** For those who cannot hover. `idle` is said while there is nothing else to say. */
export function HelpLine({ help: { field, word }, idle }: { help: Help; idle?: string }) {
  return (
    <div role="note" aria-label="Help" aria-live="polite" className={classes.help}>
      {field && <Line {...field} />}
      {word && <Line {...word} />}
      {!field && !word && (
        <Text inherit c="dimmed">
          {idle}
        </Text>
      )}
    </div>
  );
}

function Line({ title, argument = '', text }: HelpText) {
  const at = argument === '' ? -1 : title.indexOf(argument, title.indexOf('('));
  return (
    <p>
      <code className={classes.title}>
        {at < 0 ? title : title.slice(0, at)}
        {at >= 0 && <mark>{argument}</mark>}
        {at >= 0 && title.slice(at + argument.length)}
      </code>{' '}
      <TextWithCode>{text}</TextWithCode>
    </p>
  );
}
