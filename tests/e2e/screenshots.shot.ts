import { join } from "node:path";
import { test } from "./support.ts";

const SHOTS = [
  { tab: "encode", example: 0, colorScheme: "light", height: 800 },
  { tab: "repair", example: 1, colorScheme: "dark", height: 760 },
] as const;

for (const lang of ["en", "ko"]) {
  for (const { tab, example, colorScheme, height } of SHOTS) {
    test(`${tab}-${lang}.png`, async ({ app }, { title }) => {
      await app.page.emulateMedia({ colorScheme });
      await app.page.setViewportSize({ width: 1140, height });
      await app.open(tab, undefined, lang);
      await app.page.locator(".examples button").nth(example).click();
      await app.settled();
      await app.page.mouse.move(0, 0);
      await app.page.screenshot({ path: join(import.meta.dirname, "../../docs/images", title) });
    });
  }
}
