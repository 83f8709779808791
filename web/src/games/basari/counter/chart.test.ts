import { expect, it } from "vitest";
import { scaleUpTo, spreadOut } from "./chart";

it("scales the chart in round steps that reach the richest", () => {
  expect(scaleUpTo(0)).toEqual([0, 1]);
  expect(scaleUpTo(24)).toEqual([0, 5, 10, 15, 20, 25]);
  expect(scaleUpTo(100)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(scaleUpTo(101)).toEqual([0, 50, 100, 150]);
});

it("keeps tied players' labels apart and inside the chart", () => {
  expect(spreadOut([10, 10, 70], 20, 100)).toEqual([10, 30, 70]);
  expect(spreadOut([100, 100, 100], 20, 100)).toEqual([60, 80, 100]);
});
