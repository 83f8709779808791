import { afterEach, expect, test, vi } from "vitest";
import { api } from "./api";

function serve(...codes: string[]) {
  const refusals = codes.map(
    (code) =>
      new Response(JSON.stringify({ error: code, code }), {
        status: 429,
        headers: { "Retry-After": "0" },
      }),
  );
  const fetch = vi.fn(() => Promise.resolve(refusals.shift() ?? new Response('{"ok": true}')));
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

afterEach(() => vi.unstubAllGlobals());

test("a request that meets a crowd is sent again", async () => {
  serve("too_many_requests", "too_many_jobs");
  expect(await api("daily/try", {})).toEqual({ ok: true });
});

test("an hourly limit is reported at once, and a crowd that lasts is reported in the end", async () => {
  serve("too_many_tables");
  await expect(api("tables", {})).rejects.toThrow("too_many_tables");
  const fetch = serve(...Array<string>(20).fill("too_many_requests"));
  await expect(api("games")).rejects.toThrow("too_many_requests");
  expect(fetch).toHaveBeenCalledTimes(5);
});

test.each([
  ["a proxy's page", new Response("Bad gateway", { status: 502 }), true],
  ["the server's own refusal", new Response('{"code": "busy"}', { status: 503 }), false],
  ["a missing table", new Response("", { status: 404 }), false],
])("an outage is told from an answer: %s", async (_, response, isOutage) => {
  vi.stubGlobal("fetch", () => Promise.resolve(response));
  await expect(api("games")).rejects.toMatchObject({ isOutage });
});
