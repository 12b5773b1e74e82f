import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { useVariants } from '../session/catalogue';
import { useStaff } from '../session/staff';
import { Empty, QueryView } from '../shell/states';
import { pathToEdit, pathToNewDraft } from './draft/drafts';
import { Editor } from './editor';
import { GalleryPage } from './gallery/gallery-page';
import { SentDraftWatchers } from './publishing/sent-draft-watcher';
import { VariantList } from './variant-list';

export function StudioPage() {
  const [path] = useLocation();
  return (
    <QueryView query={useVariants()}>
      {({ variants }) => (
        <>
          <SentDraftWatchers />
          <Switch>
            <Route path="/">
              <VariantList variants={variants} />
            </Route>
            <Route path="/gallery/:section?">
              {({ section }) => <GalleryPage section={section} variants={variants} />}
            </Route>
            <Route path="/extend/:parent">{({ parent }) => <Redirect to={pathToNewDraft(parent)} replace />}</Route>
            <Route path="/new/:parent/:draft?">
              {({ parent }) => <Editor key={path} path={path} parent={parent} />}
            </Route>
            <Route path="/variants/:name">
              {({ name }) => {
                const variant = variants.find((each) => each.name === name);
                if (!variant) return <Missing title="There is no such variant" />;
                return variant.builtIn ? (
                  <Redirect to={pathToNewDraft(name)} replace />
                ) : (
                  <Published key={name} name={name} />
                );
              }}
            </Route>
            <Route>
              <Missing title="There is no such page" />
            </Route>
          </Switch>
        </>
      )}
    </QueryView>
  );
}

function Published({ name }: { name: string }) {
  const { client } = useStaff();
  const query = useQuery({ queryKey: ['variants', name, 'history'], queryFn: () => client.variants.history(name) });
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
