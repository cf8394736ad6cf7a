// V8's inspector, on the Worker's isolate.
import { once } from "node:events";

/** @param {URL} url the runtime's inspector */
export async function inspect(url) {
  const socket = new WebSocket(new URL("/core:user:rollover", url));
  await once(socket, "open");
  let calls = 0;
  return {
    /** One call at a time. @type {(method: string, params?: object) => Promise<any>} */
    ask: (method, params) =>
      new Promise((resolve) => {
        const id = (calls += 1);
        socket.onmessage = ({ data }) => JSON.parse(data).id === id && resolve(JSON.parse(data).result);
        socket.send(JSON.stringify({ id, method, params }));
      }),
    close: () => socket.close(),
  };
}
