// A plain file server, with the files under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function serveFiles(folder = "dist/site") {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const [, file] = path.split("/some/where/");
    const body = file && (await readFile(join(folder, file)).catch(() => null));
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" })
      .end(body ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/some/where/`,
    stop: () => server.close().closeAllConnections(),
  };
}
