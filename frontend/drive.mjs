// Drives the panel in a running Home Assistant, as a user would. Arguments: its URL, a folder for screenshots.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const [url, shots] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const context = await browser.newContext({ viewport: { width: 1280, height: 860 } });
await context.route((target) => target.origin !== url, (route) => route.abort());
await context.addInitScript(
  ([hassUrl, access_token]) =>
    localStorage.setItem("hassTokens", JSON.stringify({ hassUrl, access_token, expires: Date.now() + 1e9, clientId: null })),
  [url, process.env.TOKEN],
);
const page = await context.newPage();
page.setDefaultTimeout(45_000);
const card = (name) => page.getByRole("region", { name, exact: true });
const press = (name) => page.getByRole("button", { name }).first().click();
const hears = (text) => page.getByRole("log").locator("p").last().filter({ hasText: text }).waitFor();
const box = page.getByRole("textbox", { name: "Your request or reply" });

async function say(text) {
  await box.fill(text);
  await box.press("Enter");
}

try {
  await page.goto(`${url}/say-when`);
  await page.getByRole("button", { name: /at sunset/ }).waitFor();
  await say("Turn on the lamp when the front door opens after sunset");
  await press(/Reading Lamp/);
  await card("Draft").getByText("turn on the Reading Lamp").waitFor();
  await card("Draft").getByText(/Confidence/).click();
  await card("Draft").getByText(/It would have run/).waitFor();
  await page.screenshot({ path: `${shots}/light.png` });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForTimeout(500);
  await page.screenshot({ path: `${shots}/dark.png` });
  await page.setViewportSize({ width: 390, height: 1100 });
  await page.waitForTimeout(500);
  await page.screenshot({ path: `${shots}/phone.png` });
  assert(await page.locator("say-when-panel").evaluate((panel) => panel.scrollWidth <= 390), "it fits a phone");
  await press("Save");
  await page.getByRole("link", { name: "Open in the editor" }).waitFor();

  await say("At 9 pm set the reading lamp to a colour");
  await page.locator("ha-form input[type=color]").fill("#ff0000");
  assert.equal(await box.inputValue(), "red");
  await press("Cancel");
  await hears("haven't saved");

  await say("Turn on the porch light in the morning");
  const clock = page.locator("ha-form").locator("input");
  await clock.nth(0).fill("10");
  await clock.nth(1).fill("30");
  await clock.nth(1).press("Tab");
  assert.equal(await box.inputValue(), "10:30 am");
  await press("Send");
  await hears("At 10:30 am every day");
  await press("Cancel");
  await hears("haven't saved");

  await say('At 8 pm tell me "<img src=x> hello"');
  await press("Every day");
  await hears("<img src=x> hello");
  await press("Save");
  const second = card("Made here").getByRole("listitem").nth(1);
  await second.waitFor();
  await press(/^Undo: .*8 pm/);
  await second.waitFor({ state: "detached" });
  assert.equal(await page.locator("say-when-panel img").count(), 0);

  const learned = await card("Learned").getByRole("listitem").count();
  await press(/^Forget/);
  await card("Learned").getByRole("listitem").nth(learned - 1).waitFor({ state: "detached" });

  await page.setViewportSize({ width: 1280, height: 1100 });
  await press("Check now");
  await card("Check-up").getByText(/no longer exists/).waitFor();
  await press("Look for habits");
  const habits = card("Suggestions").getByRole("listitem");
  await habits.first().waitFor();
  const unwanted = await habits.first().locator("span").innerText();
  await press(/^Never suggest this/);
  await card("Suggestions").getByText(unwanted).waitFor({ state: "detached" });
  await press(/^Draft it: You /);
  await card("Draft").getByText(/It would have run/).waitFor();
  await page.screenshot({ path: `${shots}/doctor.png` });
  await press(/^Fix/);
  await hears("in its place");
  await press("Save");
  await card("Check-up").getByText(/Nothing is wrong/).waitFor();

  await page.evaluate(() => localStorage.setItem("selectedLanguage", '"de"'));
  await page.reload();
  await page.getByRole("button", { name: /bei Sonnenuntergang/ }).click();
  await card("Entwurf").getByText("einschalten").waitFor();
  await hears("Soll ich das speichern?");
  await page.screenshot({ path: `${shots}/german.png` });
} catch (error) {
  await page.screenshot({ path: `${shots}/failed.png` });
  throw error;
} finally {
  await browser.close();
}
