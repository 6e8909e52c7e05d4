// A stretch of network between two programs on loopback, which a test can break.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands in front of the server at `target`, a URL. Its own `url` differs in the port only. */
export async function relay(target) {
  const url = new URL(target);
  const [port, sockets] = [Number(url.port), new Set()];
  let [state, trigger] = ["open", null];
  const silence = () => {
    state = "silent";
    for (const socket of sockets) socket.isSilent = true;
  };
  const server = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.isSilent = state === "silent";
      from.on("data", (data) => {
        if (!from.isSilent) to.write(data);
        if (from === near && trigger?.(String(data))) silence();
      });
      from.on("error", () => {}).on("close", () => from.isSilent || to.end());
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  url.port = server.address().port;
  return {
    url: url.href,
    /** Drops everything without a word. The connections that it catches never recover. */
    silence,
    /** The same, once the client has sent something that `matches`. */
    silenceAfter: (matches) => (trigger = matches),
    /** Closes every connection, and each new one at once. */
    cut() {
      state = "cut";
      for (const socket of sockets) socket.destroy();
    },
    mend: () => ([state, trigger] = ["open", null]),
  };
}
