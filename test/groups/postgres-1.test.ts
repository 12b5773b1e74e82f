import { describeGroup } from './group';

describeGroup(__filename);
