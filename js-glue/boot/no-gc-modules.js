// Safari 18 on iPhones and iPads crashes on WebAssembly GC modules (pyodide/pyodide#5428, #5670).
// Pyodide makes two tiny ones, and does without each if it fails to compile. So there they fail.

const EXPORTS = ["trampoline_call", "JsvError_Check"];
const LARGEST_BYTES = 1024;

/** @param {AllowSharedBufferSource} bytes */
function refuseGcModule(bytes) {
  // URLPattern came with Safari 26, which has no such fault.
  if ("URLPattern" in globalThis || bytes.byteLength > LARGEST_BYTES) return;
  const text = new TextDecoder().decode(bytes);
  if (EXPORTS.some((name) => text.includes(name))) {
    throw new WebAssembly.CompileError("This browser cannot run WebAssembly GC modules.");
  }
}

// Every browser on iOS has this WebKit.
if (navigator.userAgent.includes("AppleWebKit/605")) {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGcModule(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      refuseGcModule(bytes);
      return new Module(bytes);
    },
  });
}
