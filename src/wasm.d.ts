// workerd compiles an imported .wasm file.
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** Written beside the Worker by `scripts/site/index.mjs`. */
declare module "#built/site.js" {
  export * from "#web/common/words.js";
  export const json: string;
}
