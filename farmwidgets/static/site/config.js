// What the build wrote into a page of the static site. It is null on any other host.

/** @type {{ version: string, notes: boolean, games: string[], downloads: Record<string, { path: string, bytes: number }> }} */
export const site = JSON.parse(document.documentElement.dataset.site ?? "null");

/** The address of another page: a file of the site, or a notebook beside this one. */
export const pageAddress = (name) => `${encodeURIComponent(name)}.${site ? "html" : "ipynb"}`;
