export { Refused, type Refusal } from './refusal';
