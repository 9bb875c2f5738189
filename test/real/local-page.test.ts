import { beforeAll, describe, expect, it } from "vitest";
import { titleOf } from "../helpers/knowledge.js";
import { NO_MEMORY, NO_SLOTS, SHM_FULL } from "../helpers/pastes.js";
import { scratchFile } from "../helpers/scratch.js";
import { executablePath, useBrowser } from "./console-browser.js";

describe.skipIf(!executablePath)("the local page in Chromium", () => {
  const stage = useBrowser();
  let page;
  beforeAll(() => void (page = stage.page));
  const replyWith = (text: string) => page.locator(".reply", { hasText: text });

  async function type(text: string) {
    await page.getByLabel("Your error or question").fill(text);
    await page.keyboard.press("Enter");
  }

  it("answers an example, a paste and an upload, each under its message", async () => {
    await page.getByRole("button", { name: "port-initializing.log" }).click();
    await replyWith(titleOf("no-subnet-manager")).waitFor();
    await type(NO_SLOTS.text);
    await page.locator("section", { hasText: "./solver" }).getByText(titleOf(NO_SLOTS.cause)).waitFor();
    await page.getByLabel("Attach a log").setInputFiles(scratchFile("job.out", NO_MEMORY.text));
    await page.getByRole("button", { name: "Send" }).click();
    await replyWith("line 1 of job.out").getByRole("button", { name: "Did not help" }).click();
    await replyWith("Next to try").waitFor();
  });

  it("shows pasted markup as text, and follows an edit and a deletion", async () => {
    await type(`${SHM_FULL.text} <img src=x onerror=alert(1)>`);
    await replyWith("<img src=x").waitFor();
    expect(await page.locator("img").count()).toBe(0);

    const section = page.locator("section").last();
    await section.getByRole("button", { name: "Edit" }).click();
    await type("mpirun has detected an attempt to run as root.");
    await section.getByText(titleOf("run-as-root")).waitFor();
    await section.getByRole("button", { name: "Delete" }).click();
    await replyWith(titleOf("run-as-root")).waitFor({ state: "detached" });
  });
});
