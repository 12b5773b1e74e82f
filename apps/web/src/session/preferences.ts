import { Stored } from './stored';

export const soundIsOn = new Stored('sound', true);
