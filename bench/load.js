// A load generator light enough to saturate workerd from one core, which still checks every response.
import { connect } from "node:net";

const CONNECTIONS = 16;

/** @typedef {{request: Buffer, expected: Buffer}} Exchange a whole HTTP request, and bytes that its answer must hold */

/** @type {(path: string, body: string, expected: string) => Exchange} */
export function exchange(path, body, expected) {
  const head = `POST ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\ncf-connecting-ip: 192.0.2.1\r\ncontent-type: application/json`;
  return {
    request: Buffer.from(`${head}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`),
    expected: Buffer.from(expected),
  };
}

/**
 * Sends `count` requests, going round `exchanges`, and gives the rate a second.
 * @param {URL} url
 * @param {Exchange[]} exchanges
 * @param {number} count
 */
export async function drive(url, exchanges, count) {
  let sent = 0;
  const connection = () =>
    new Promise((resolve, reject) => {
      let current = exchanges[0];
      /** @type {Buffer | null} */
      let partial = null;
      const next = () =>
        sent < count
          ? socket.write((current = exchanges[sent++ % exchanges.length]).request)
          : resolve(socket.destroy());

      /** @param {number} length @param {Uint8Array} buffer */
      function callback(length, buffer) {
        const chunk = Buffer.from(buffer.buffer, buffer.byteOffset, length);
        const bytes = partial ? Buffer.concat([partial, chunk]) : chunk;
        const bodyAt = bytes.indexOf("\r\n\r\n") + 4;
        const head = bytes.toString("latin1", 0, bodyAt);
        const isWhole = bodyAt > 3 && bytes.length >= bodyAt + Number(head.match(/content-length: (\d+)/i)?.[1] ?? 0);
        partial = isWhole ? null : Buffer.from(bytes);
        if (!isWhole) return true;
        if (head.startsWith("HTTP/1.1 200") && bytes.includes(current.expected, bodyAt)) next();
        else reject(new Error(`Wrong answer from ${url}: ${bytes}`));
        return true;
      }
      const socket = connect({
        host: url.hostname,
        port: Number(url.port),
        noDelay: true,
        onread: { buffer: Buffer.alloc(1 << 16), callback },
      });
      socket
        .on("connect", next)
        .on("error", reject)
        .on("end", () => reject(new Error(`${url} hung up`)));
    });
  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return count / ((performance.now() - start) / 1000);
}
