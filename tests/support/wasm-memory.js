// Imported before the Worker, this catches its wasm memory.
let memory;

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    ({ memory } = super(...args).exports);
  }
};

export const wasmBytes = () => memory.buffer.byteLength;
