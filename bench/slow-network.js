// A proxy that stands in for a phone's connection: one round trip a request, and one narrow link for all the answers.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const LATENCY_MS = 150;
const BYTES_PER_MS = 200;
const PACKET_BYTES = 1460;

/** @typedef {{status: number, headers: Record<string, string>, bytes: Buffer}} Answer */

/** @param {(path: string) => Promise<Answer>} answer to a GET */
export async function slowNetwork(answer) {
  let busyUntil = 0;

  /** Answers take turns, a packet each. @param {number} bytes */
  async function cross(bytes) {
    const now = performance.now();
    // A timer that fired late has not left the link idle.
    busyUntil = (now - busyUntil > 2 ? now : busyUntil) + bytes / BYTES_PER_MS;
    await sleep(Math.max(0, busyUntil - now));
  }

  const server = createServer(async (request, response) => {
    // A closed page's last request may outlive the site.
    const [answered] = await Promise.all([answer(request.url ?? "/").catch(() => null), sleep(LATENCY_MS)]);
    if (!answered) return void response.destroy();
    const { status, headers, bytes } = answered;
    const isPacked = bytes.length > 0 && !headers["content-type"]?.startsWith("image/");
    const body = isPacked ? gzipSync(bytes) : bytes;
    const kept = Object.entries(headers).filter(
      ([name]) => !/^(content-(length|encoding)|transfer-encoding)$/.test(name),
    );
    const encoding = isPacked ? { "content-encoding": "gzip" } : {};
    response.writeHead(status, { ...Object.fromEntries(kept), ...encoding, "content-length": body.length });
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      await cross(packet.length);
      response.write(packet);
    }
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
