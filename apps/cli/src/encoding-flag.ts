import { ENCODING_RULE, isEncoding } from '@outflank/records';
import { InvalidArgumentError, Option } from 'commander';

export const ENCODING_ABOUT = 'the encoding of files that are not Unicode, such as Shift_JIS';

export const encodingOption = (): Option =>
  new Option('--encoding <name>', ENCODING_ABOUT).argParser((name) => {
    if (isEncoding(name)) return name;
    throw new InvalidArgumentError(`It must be ${ENCODING_RULE}.`);
  });
