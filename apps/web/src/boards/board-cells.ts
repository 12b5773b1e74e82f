export { byName, contentOf, type BoardCells } from '@outflank/picture';
