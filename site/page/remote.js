// The WebAssembly in a worker, which can be stopped in the middle of a question.

// Streaming would need the server to know the type of a .wasm file.
const response = await fetch(new URL("engine/engine_bg.wasm", import.meta.url));
const module = await WebAssembly.compile(await response.arrayBuffer());

export class Remote {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((result: Result<never>) => void)[]} */
  #waiting = [];

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} request
   * @returns {Promise<Result<Calls[Name][1]>>}
   */
  call(name, request) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ do: name, ...request });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /**
   * Refuses whatever is being worked on. The next call starts another worker.
   * @param {string} message
   */
  stop(message) {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve({ Err: { message, line: null } });
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    worker.onerror = () => this.stop("The engine stopped short, perhaps for want of memory. Ask about less.");
    worker.postMessage(module);
    return worker;
  }
}
