// Keeps Pyodide from switching stacks, which nothing here needs. Chromium samples allocations and
// walks their stacks, and now and then crashes the tab when it finds itself on a switched one.

Reflect.deleteProperty(WebAssembly, "Suspending");
