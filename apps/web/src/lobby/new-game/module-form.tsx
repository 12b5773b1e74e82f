import { lazy, Suspense } from 'react';
import { Loading } from '../../shell/states';
import type { OptionProps } from './option';

const SchemaForm = lazy(async () => ({ default: (await import('../../forms/schema-form')).SchemaForm }));

/** The fields of any module's parameters. */
export function ModuleForm({ module, label, value, onChange }: OptionProps & { label: string }) {
  return (
    <Suspense fallback={<Loading />}>
      <SchemaForm schema={module.parameters} label={label} value={value} onChange={onChange} />
    </Suspense>
  );
}
