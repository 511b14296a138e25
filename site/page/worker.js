// Runs the WebAssembly off the page's own thread. The first message is the compiled module, and the rest are requests.

import { initSync, respond } from "./engine/engine.js";

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else postMessage(JSON.parse(respond(JSON.stringify(data))));
};
