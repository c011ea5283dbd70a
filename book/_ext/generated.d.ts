// Scripts that the build writes, which tsc cannot see.
declare module "*/from-python.js";
declare module "*/runtime/manifest.js";
declare module "*/bundles/editor.js";
declare module "*/bundles/minisearch.js";
