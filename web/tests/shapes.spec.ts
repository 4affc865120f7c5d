import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoOverflow, phone, test } from "./harness";

const drawing = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${body}</svg>`;
const ring = drawing(`<circle cx="12" cy="12" r="8" fill="none" stroke="#000" stroke-width="6"/>`);
const disc = drawing(`<rect width="24" height="24"/><circle cx="12" cy="12" r="8" fill="#fff"/>`);
const svgFile = (name: string, text: string) => ({ name, mimeType: "image/svg+xml", buffer: Buffer.from(text) });

async function openShape(page: Page) {
  await page.goto("/studio");
  await page.locator("summary", { hasText: "Quadrant 1" }).click();
  const part = page.getByRole("group", { name: "Quadrant 1", exact: true });
  return { part, field: part.getByLabel("SVG path"), picker: part.locator("input[type=file]") };
}

/** Tells whether the field's shape covers its centre, a point near its edge, and its corner. */
function covers(field: Locator) {
  return field.evaluate((area: HTMLTextAreaElement) => {
    const pen = document.createElement("canvas").getContext("2d");
    const shape = new Path2D(area.value);
    return [pen?.isPointInPath(shape, 50, 50), pen?.isPointInPath(shape, 50, 3), pen?.isPointInPath(shape, 3, 3)];
  });
}

function send(field: Locator, how: "paste" | "drop", text: string) {
  return field.evaluate(
    (area, [how, text = ""]) => {
      const data = new DataTransfer();
      const options = { bubbles: true, cancelable: true };
      if (how === "paste") {
        data.setData("text/plain", text);
        area.dispatchEvent(new ClipboardEvent("paste", { ...options, clipboardData: data }));
      } else {
        data.items.add(new File([text], "dropped.svg", { type: "image/svg+xml" }));
        area.dispatchEvent(new DragEvent("drop", { ...options, dataTransfer: data }));
      }
    },
    [how, text],
  );
}

test("a drawing that is pasted, dropped or chosen becomes the shape", async ({ page }) => {
  await page.setViewportSize(phone.viewport);
  const { part, field, picker } = await openShape(page);
  await send(field, "paste", ring);
  await expect.poll(() => covers(field)).toEqual([false, true, false]);
  await send(field, "drop", disc);
  await expect.poll(() => covers(field)).toEqual([true, true, false]);
  await field.fill(`<rect width="500" height="500"/>`);
  await expect.poll(() => covers(field)).toEqual([true, true, true]);
  await picker.setInputFiles(svgFile("ring.svg", ring));
  await expect.poll(() => covers(field)).toEqual([false, true, false]);

  const kept = await field.inputValue();
  await picker.setInputFiles(svgFile("word.svg", drawing("<text>Moon</text>")));
  await expect(part.getByRole("alert")).toContainText(/word\.svg was not used.*text has no silhouette/);
  await expect(field).toHaveValue(kept);
  await expectNoOverflow(page);
  await expectAccessible(page);
});

test("a slow drawing does not replace a shape chosen after it", async ({ page }) => {
  const { part, field } = await openShape(page);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/studio/shape", (route) => held.then(() => route.continue()));
  await send(field, "paste", ring);
  await expect(part.getByText("Tracing the drawing")).toBeVisible();
  await part.getByRole("button", { name: "Star" }).click();
  const answered = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/studio/shape"));
  release();
  await answered;
  await part.getByLabel("Name").fill("Sheriff");
  await expect(page.locator("summary", { hasText: "Sheriff" })).toBeVisible();
  await expect(part.getByRole("button", { name: "Star" })).toHaveAttribute("aria-pressed", "true");
});
