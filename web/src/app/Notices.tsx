import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import installText from "texts:install";
import t from "texts:site";
import { isOutdated, recoverFromUpgrade } from "../install/release";
import { ApiError } from "../shared/api";
import { useLoaded, type Loaded } from "./useLoaded";

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Stands in for something that is on its way, or says why it will not come. */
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

/** Draws with code that is fetched only now. */
export function Lazy<Module>({ load, children }: LazyProps<Module>) {
  const { value, error } = useLoaded(load, []);
  return value ? <>{children(value)}</> : <Pending error={error} />;
}
