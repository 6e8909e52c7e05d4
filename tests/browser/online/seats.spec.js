import { createRoom } from "../../support/client.js";
import { alternate, expect, host, join, role, test } from "./visitors.js";

test("a code leads into a room, and the home page lists it with whose turn it is", async ({
  server,
  visit,
}) => {
  const [ann, bob] = [await visit(server.url), await visit(server.url)];
  const link = await host(ann);
  const code = await ann.page.locator(".code").textContent();
  const enter = async (typed) => {
    await bob.page.getByLabel("The code").fill(typed);
    await bob.button("Enter").click();
  };
  await bob.page.getByText("Join with a code").click();
  await enter("AAAAAA");
  await expect(bob.page.getByText("Nothing has that code")).toBeVisible();
  await enter(code.toLowerCase());
  await join(bob, "Bob");
  await alternate([ann], [5]);
  await bob.shows("....X....");

  for (const game of [ann, bob]) await game.page.goto(server.url);
  await expect(ann.page.getByRole("link", { name: "Their turn against Bob" })).toContainText(
    /3×3 Score 0–0 · (just now|a minute ago)/,
  );
  await bob.page.getByRole("link", { name: "Your turn against Player 1" }).click();
  await expect(role(bob)).toHaveText("You are O");
  expect(bob.page.url()).toBe(link);
});

test("a name can be changed after sitting, and comes along to the next room", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.url);
  const bob = await join(await visit(await host(ann)), "Bob");
  await bob.page.getByLabel("Your name").fill("Robert");
  await bob.button("Rename").click();
  await expect(ann.names).toHaveText(["Player 1", "Robert"]);
  await bob.page.goto(server.url);
  await host(bob);
  await expect(bob.names.first()).toHaveText("Robert");
});

test("a seat moves to another device, and stays there", async ({ server, visit }) => {
  const ann = await visit(server.url);
  const link = await host(ann);
  const bob = await join(await visit(link), "Bob");
  await ann.button("Move to another device").click();
  const phone = await visit(await ann.page.getByLabel("The link to your seat").inputValue());
  await ann.page.close();
  await expect(phone.page).toHaveURL(link);
  await phone.page.reload();
  await alternate([phone, bob], [5, 1]);
  await phone.shows("O...X....");
});

test("a seated player is never shown as watching", async ({ server, visit }) => {
  const ann = await visit(server.url);
  await join(await visit(await host(ann)), "Bob");
  const texts = [];
  ann.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => texts.push(payload)),
  );
  texts.push(await (await ann.page.reload()).text());
  await expect(role(ann)).toHaveText("You are X");
  expect(texts.join()).toContain("You are X");
  expect(texts.join()).not.toContain("You are watching");
});

test("a right-to-left name leaves the list of rooms in order", async ({ server, visit }) => {
  const room = `${server.url}rooms/${await createRoom(server)}`;
  const ann = await join(await visit(room), "Ann");
  await expect(ann.notice).toContainText("This link works on this computer only");
  await join(await visit(room), "علي");
  await ann.page.goto(server.url);
  const entry = ann.page.getByRole("link", { name: "Your turn against" });
  const lefts = await entry.evaluate((link) => {
    const text = link.querySelector("b").firstChild;
    return ["against", "علي", "·", "3×3"].map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test("a tab that was watching takes the seat, and an open home page lists the room", async ({
  server,
  visit,
}) => {
  const link = await host(await visit(server.url));
  const bob = await visit(link);
  const [tab, home] = [
    await visit(link, bob.page.context()),
    await visit(server.url, bob.page.context()),
  ];
  await join(bob, "Bob");
  await expect(role(tab)).toHaveText("You are O");
  await expect(home.page.getByRole("link", { name: "against Player 1" })).toBeVisible();
});

test("a seat's link keeps its seat when it is pasted in place of a code", async ({
  server,
  visit,
}) => {
  const [ann, phone] = [await visit(server.url), await visit(server.url)];
  await join(await visit(await host(ann)), "Bob");
  await ann.button("Move to another device").click();
  const link = await ann.page.getByLabel("The link to your seat").inputValue();
  await phone.page.getByText("Join with a code").click();
  await phone.page.getByLabel("The code").fill(link);
  await phone.button("Enter").click();
  await expect(role(phone)).toHaveText("You are X");
});
