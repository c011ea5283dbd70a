// Scripts that the build writes or fetches, which tsc cannot see.
declare module "*/from-python.js";
declare module "*/runtime/manifest.js";
declare module "*/bundles/editor.js";
declare module "*/bundles/minisearch.js";
declare module "*/bundles/reveal.js";
declare module "reveal.js*";
