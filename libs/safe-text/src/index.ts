export { isolated } from './isolated';
export { escaped, firstHidden, printable, printableLines, showsSomething, unescaped } from './printable';
export { withoutPasswords, withoutSecrets } from './secrets';
