// What the boot scripts find in place when they run.

/** Starts a WebAssembly module. An engine's has `serve`, which gives the function that carries out instructions. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response | WebAssembly.Module }): Promise<unknown>;
  serve(post: unknown): (instruction: unknown) => void;
};

/** The files of this build. The page uses them through src/web/browser/files.rs. */
declare var buildFiles: {
  arePacked(): boolean;
  address(name: string): string;
  load(name: string): Promise<Response>;
};
