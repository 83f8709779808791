import { navigate } from "../app/router";
import type { Created, NewTable } from "../protocol";
import { api } from "../shared/api";
import { remember } from "./memory";

/** Opens a table, and goes to sit at it. */
export async function createTable(request: NewTable): Promise<void> {
  // The table's code travels meanwhile. Its own page reports it if it does not arrive.
  import("../table/TablePage").catch(() => {});
  const { table, token } = await api<Created>("tables", request);
  remember(table, [token]);
  navigate(`t/${table}`);
}
