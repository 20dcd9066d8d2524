// What a player sees of a restore that lost one of their moves.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import test from "node:test";
import { PHONE, PROGRAM, World } from "./support.js";

const asFile = (name, document) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(document)),
});

test("a restore is published, and explains a receipt for a lost move but none from before the backup", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE });
    const path = `games/${(await ada.create("knight-race", "me me")).id}`;
    const fupan = (command) =>
      execFileSync(PROGRAM, [command, join(world.folder, "backup.db"), "--database", join(world.folder, "fupan.db")]);
    const early = await ada.api(`${path}/receipt`);
    fupan("backup");
    const { prompt } = await ada.api(path);
    await ada.api(`${path}/moves`, { prompt: prompt.id, move: prompt.default });
    const lost = await ada.api(`${path}/receipt`);
    await world.killServer();
    fupan("restore");
    await world.startServer();
    await ada.api(`${path}/resign`, { seat: 0 });

    await ada.visit("/verify");
    const files = ada.page.locator("input[type=file]");
    await files.setInputFiles([asFile("replay.json", await ada.api(`${path}/replay`)), asFile("receipt.json", lost)]);
    await ada.heading("A restore may have lost the step on your receipt").waitFor();
    await ada.page.getByText(/A recorded restore covers it/).waitFor();
    await files.setInputFiles([asFile("receipt.json", { ...early, head: lost.head })]);
    await ada.heading("This replay contradicts your evidence").waitFor();

    await ada.page.getByRole("link", { name: "This server's restores from backups" }).click();
    await ada.page.getByText(/^The server went back to a backup from/).waitFor();
    await ada.assertAccessible();
  }));
