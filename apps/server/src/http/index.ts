export { CurrentCaller, CurrentSession, OptionalCaller, Roles, TakesToken } from './auth.guard';
export { OtherFields } from './dto-reader';
export { EncodedOnce } from './encoded-once';
export { WithEtag } from './etag';
export {
  HEARTBEAT_MS,
  sendEventStream,
  STALL_MS,
  STREAM_SETTINGS,
  TIMED_HEARTBEAT_MS,
  type StreamSettings,
} from './event-stream';
export {
  BooleanField,
  ChoiceField,
  ChoiceListField,
  Field,
  IntegerField,
  NameField,
  ObjectField,
  TextField,
  TextListField,
  TimeField,
  type FieldOptions,
} from './fields';
export { ApiIdempotencyKey, IdempotencyKey } from './idempotency-key';
export { excerpt, invalidRequest, refuseBoth, type FieldProblem } from './invalid-request';
export { isObject } from './json-body';
export { FieldProblemDto } from './problem.dto';
export { bodyOf, StreamedBody, type BodyLimit } from './streamed-body';
export { LargerBody } from './larger-body';
