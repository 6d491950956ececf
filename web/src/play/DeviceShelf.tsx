import { lazy, Suspense } from "react";
import { useTable } from "../table/context";
import { findAll } from "../world/tree";

const Shelf = lazy(() => import("../devices/Shelf"));

/** Room beside the table for the twins of gadgets that have left, and for the pieces that must be put right. */
export function DeviceShelf() {
  const { table, live } = useTable().view.world;
  return <Suspense>{(live.board_waits || findAll(table, "device").length > 0) && <Shelf />}</Suspense>;
}
