import { OptionDefaults } from 'typedoc';

export default {
  name: 'Outflank',
  out: 'api-reference',
  readme: 'none',
  disableSources: true,
  excludePrivate: true,
  // The SDK's generated types carry the OpenAPI document's text under this tag.
  blockTags: [...OptionDefaults.blockTags, '@description'],
  // A type that an export mentions gets a page, without its name becoming a promise.
  plugin: ['typedoc-plugin-missing-exports'],
  excludeExternals: true,
  treatWarningsAsErrors: true,
  validation: { invalidLink: true, notExported: true },
};
