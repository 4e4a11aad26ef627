declare module "*.css";

/** The Go compiler's own wasm_exec.js, which the build points this name at. */
declare module "go-runtime";
