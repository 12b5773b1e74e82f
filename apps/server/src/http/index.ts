export { CurrentCaller, Roles } from './auth.guard';
export {
  ChoiceField,
  Field,
  IntegerField,
  NameField,
  ObjectField,
  TextField,
  TextListField,
  TimeField,
  type FieldOptions,
} from './fields';
export { invalidRequest, type FieldProblem } from './invalid-request';
export { FieldProblemDto } from './problem.dto';
