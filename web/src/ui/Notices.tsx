import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import installText from "texts:install";
import t from "texts:site";
import { isOutdated, recoverFromUpgrade } from "../lib/release";
import { ApiError } from "../lib/api";
import { useLoaded, type Loaded } from "../lib/useLoaded";

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Shows a loading notice or, given an error, why the load failed. */
export function Pending({ error }: Pick<Loaded<unknown>, "error">) {
  useEffect(() => {
    if (error && !(error instanceof ApiError)) void recoverFromUpgrade();
  }, [error]);
  if (!error) {
    return (
      <div class="notice pending" role="status">
        {t("notice-loading")}
      </div>
    );
  }
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 429;
  if (isRefusal) return <DeadEnd title={error.message} />;
  const failure = isOutdated.value ? installText("outdated") : t("notice-failed");
  return (
    <div class="notice">
      <p role="alert">{error instanceof ApiError ? error.message : failure}</p>
      <button class="button" onClick={() => location.reload()}>
        {isOutdated.value ? installText("reload") : t("notice-again")}
      </button>
    </div>
  );
}

export function DeadEnd({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <h1>{title}</h1>
      {children && <p class="soft">{children}</p>}
      <a class="button primary" href="./">
        {t("notice-home")}
      </a>
    </div>
  );
}

interface LazyProps<Module> {
  load: () => Promise<Module>;
  children: (module: Module) => ComponentChildren;
}

/** Loads a module on demand, and renders `children` with it. */
export function Lazy<Module>({ load, children }: LazyProps<Module>) {
  const { value, error } = useLoaded(load, []);
  return value ? <>{children(value)}</> : <Pending error={error} />;
}
