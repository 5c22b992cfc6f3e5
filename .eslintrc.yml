root: true
extends: eslint:recommended
env: {browser: true, es2017: true}
parserOptions: {ecmaVersion: 2018}
rules:
  eqeqeq: error
  max-len: [error, 120]
  no-eval: error
  no-shadow: error
  quotes: [error, double]
  semi: error
overrides:
  # The loader must parse in any browser, to tell an old one that it is too old.
  - files: loader.js
    env: {es2017: false}
    parserOptions: {ecmaVersion: 5}
    globals: {Promise: readonly, WebAssembly: readonly}
  # Emscripten libraries see its runtime, and the loader's `page`.
  - files: [client/platform/web/*.js, shared/os/web/*.js]
    globals:
      {addRunDependency: readonly, allocateUTF8: readonly, FS: readonly, getWasmTableEntry: readonly, HEAP32: readonly,
       HEAPF32: readonly, HEAPU8: readonly, lengthBytesUTF8: readonly, LibraryManager: readonly, mergeInto: readonly,
       Module: readonly, page: readonly, PATH: readonly, removeRunDependency: readonly, stringToUTF8: readonly,
       UTF8ToString: readonly}
