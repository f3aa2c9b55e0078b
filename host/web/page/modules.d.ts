// What `build.js` makes of imports that are not code.

declare module "worker:*" {
  const source: string;
  export default source;
}

declare module "*.wasm?bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css";
