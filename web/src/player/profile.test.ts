import { expect, test, vi } from "vitest";
import { playerApi } from "./profile";

vi.mock("./adoption", () => ({ adoptOldStorage: vi.fn() }));

test("a request that outlives its player fails, and does not make a new one", async () => {
  const fetch = vi.fn(() => Promise.resolve(new Response("{}", { status: 401 })));
  vi.stubGlobal("fetch", fetch);
  await expect(playerApi("push/key")).rejects.toMatchObject({ status: 401 });
  expect(fetch.mock.calls).toMatchObject([["api/profile?language=en", { method: "GET" }]]);
});
