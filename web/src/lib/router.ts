import { signal } from "@preact/signals";

/** What a page is handed: for /guide/nogame/LN1?x=1, `path` is ["nogame", "LN1"]. */
export interface PageProps {
  path: string[];
  query: URLSearchParams;
}

export const route = signal(current());

function current(): PageProps {
  return {
    path: location.pathname.split("/").filter(Boolean).map(decode),
    query: new URLSearchParams(location.search),
  };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Goes to another address of the client. With `replace`, history and scrolling stay as they are. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState(history.state, "", to);
  } else {
    history.pushState(history.state, "", to);
    scrollTo(0, 0);
  }
  route.value = current();
}

/** Makes plain links between pages change page without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    route.value = current();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToPage(link)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  const withinPage = link.hash !== "" && link.pathname === location.pathname;
  const file = link.hasAttribute("download") || link.pathname.startsWith("/api/");
  return link.protocol === location.protocol && link.host === location.host && !link.target && !file && !withinPage;
}
