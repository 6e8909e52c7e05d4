import { test } from "./fixtures.js";

test("two friends play through a reload and a restart, take back, and rematch", async ({
  ann,
  bob,
  server,
}) => {
  await ann.open(server.url);
  await ann.press("New game");
  await ann.press("Online");
  await ann.press("Play a friend online");
  await ann.sees(".role").toEqual(["You are X"]);
  await bob.open(await ann.evaluate(() => document.querySelector("#link").value));
  await bob.type("[name=name]", "Bob");
  await bob.press("Join");
  await ann.sees(".score bdi").toContain("Bob");
  await ann.play(1);
  await bob.play(9);
  await bob.press("Takeback");
  await ann.press("Accept takeback");
  await bob.shows("X........");
  await bob.reload();
  await bob.play(4);
  await ann.shows("X..O.....");

  await server.stop("SIGKILL");
  const again = await server.restart();
  await ann.play(2);
  await bob.play(5);
  await ann.play(3);
  await bob.says("Winner: X");
  await ann.press("Rematch");
  await bob.press("Accept rematch");
  await ann.sees(".role").toEqual(["You are O"]);
  await again.stop();
});
