// Our own files, by their path below static/.
const ROOT = new URL("../", import.meta.url);

export const address = (path) => new URL(path, ROOT).href;
export const text = async (path) => (await fetch(address(path))).text();
export const json = async (path) => JSON.parse(await text(path));
export const script = (path) => import(address(path));
