import { StoredValue } from './stored-value';

export const soundIsOn = new StoredValue('sound', true);
