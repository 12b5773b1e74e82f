import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link, Redirect, Route, Switch } from 'wouter';
import { useVariants } from '../session/catalogue';
import { server } from '../session/server';
import { Empty, QueryView } from '../shell/states';
import { pathToEdit, pathToExtend } from './draft/drafts';
import { Editor } from './editor';
import { VariantList } from './variant-list';

export function StudioPage() {
  return (
    <QueryView query={useVariants()}>
      {({ variants }) => (
        <Switch>
          <Route path="/">
            <VariantList variants={variants} />
          </Route>
          <Route path="/new/:parent">
            {({ parent }) => <Editor key={parent} path={pathToExtend(parent)} parent={parent} />}
          </Route>
          <Route path="/variants/:name">
            {({ name }) => {
              const variant = variants.find((each) => each.name === name);
              if (!variant) return <Missing title="There is no such variant" />;
              return variant.builtIn ? (
                <Redirect to={pathToExtend(name)} replace />
              ) : (
                <Published key={name} name={name} />
              );
            }}
          </Route>
          <Route>
            <Missing title="There is no such page" />
          </Route>
        </Switch>
      )}
    </QueryView>
  );
}

function Published({ name }: { name: string }) {
  const query = useQuery({ queryKey: ['variants', name, 'history'], queryFn: () => server.variants.history(name) });
  return <QueryView query={query}>{(history) => <Editor path={pathToEdit(name)} history={history} />}</QueryView>;
}

function Missing({ title }: { title: string }) {
  return (
    <Empty title={title}>
      <Anchor component={Link} href="/">
        All variants
      </Anchor>
    </Empty>
  );
}
