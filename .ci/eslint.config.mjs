import { createRequire } from "node:module";

// The npm packages are pinned with those of the interop tests.
const require = createRequire(new URL("../runner/interop/testdata/", import.meta.url));

export default [require("@eslint/js").configs.recommended, { languageOptions: { globals: require("globals").node } }];
