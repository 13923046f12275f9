// The page's first screen, as the build computed it. It is drawn while Python is loading.
const PLACEHOLDER = "id-of-the-match"; // see site/building/deno/open_pages.py

/** Python gives this id to the game too, so a tap on the first screen names a position of the real game. */
export const matchId = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

// Any other parameter of the address may ask for another first screen.
const isPlainAddress = [...new URLSearchParams(location.search).keys()].every((name) => name === "lang");
const text = isPlainAddress && document.getElementById("fw-first-screen")?.textContent;

/** @type {{ view: string, states: Record<string, any> } | null} The states are by language. */
export const firstScreen = text ? JSON.parse(text.replaceAll(PLACEHOLDER, matchId)) : null;
