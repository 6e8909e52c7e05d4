import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { freePort } from "../../support/database.js";
import { BINARY, launch, scratch } from "../../support/server.js";
import { alternate, expect, host, test } from "./visitors.js";

/** Shorter than nginx's own 60, to save time. A player's connection is pinged twice as often. */
const IDLE_LIMIT_S = 8;

/** A real nginx with TLS, using the very `location` block that the hosting guide gives. */
async function nginx(server) {
  const [folder, port] = [scratch(), await freePort()];
  const subject =
    "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  const make = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem ${subject}`;
  execFileSync("openssl", make.split(" "), { cwd: folder, stdio: "ignore" });
  const [location] = readFileSync("docs/hosting.md", "utf8").match(/^location [^}]+}/m);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; proxy_read_timeout ${IDLE_LIMIT_S}s; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${location.replace("127.0.0.1:3000", server.host)} } }`,
  );
  const child = launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  await expect(() => readFileSync(`${folder}/pid`)).toPass();
  return { url: `https://127.0.0.1:${port}/ttt/`, certificate: `${folder}/cert.pem`, child };
}

test("behind nginx at a sub-path, a browser and a terminal outlast its idle limit", async ({
  server,
  visit,
}) => {
  const proxy = await nginx(server);
  const env = { NOUGHTS_DATA: scratch(), SSL_CERT_FILE: proxy.certificate };
  const ann = await visit(proxy.url);
  const link = await host(ann);
  expect(link).toContain(`${proxy.url}rooms/`);
  const bob = launch(BINARY, ["join", link, "--name", "Bob"], env);
  bob.stdin.write("4\n");
  await alternate([ann], [1]);
  await ann.shows("X..O.....");

  let reconnections = 0;
  ann.page.on("websocket", () => reconnections++);
  await sleep(1500 * IDLE_LIMIT_S);
  bob.stdin.write("5\n");
  await alternate([ann], [2]);
  await ann.shows("XX.OO....");
  expect(reconnections).toBe(0);
  expect(bob.printed).not.toContain("Reconnecting");

  const remote = launch(BINARY, ["host", "--server", proxy.url, "--name", "Cat"], env);
  await expect.poll(() => remote.printed).toContain(`${proxy.url}rooms/`);
  for (const child of [bob, remote, proxy.child]) child.kill();
});
