// What the browser keeps. A private window or a full disk may refuse; the page then goes on without.
/** @param {"localStorage" | "sessionStorage"} name */
function shelf(name) {
  return {
    text(key) {
      try {
        return window[name].getItem(`farmwidgets.${key}`);
      } catch {
        return null;
      }
    },
    /** Calls `changed` when another tab stores under `key`. */
    watch(key, changed, options) {
      window.addEventListener("storage", (event) => event.key === `farmwidgets.${key}` && changed(), options);
    },
    get(key) {
      try {
        return JSON.parse(this.text(key));
      } catch {
        return null;
      }
    },
    remove(key) {
      if (this.text(key) !== null) window[name].removeItem(`farmwidgets.${key}`);
    },
    set(key, value) {
      try {
        window[name].setItem(`farmwidgets.${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");

/**
 * Where pupils' work is kept. The site puts `site/records.js` in its place, so a key is loaded before it is read.
 * @type {Shelf}
 */
export let records = { ...device, load: async () => {} };
/** @param {Shelf} other */
export const keepRecordsIn = (other) => (records = other);

/** Returns a key for this site alone. Several sites on one origin share the browser's storage. */
export const ofSite = (key) => `${key} ${new URL(".", location.href).pathname}`;

export const decode = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** A file as base64. One byte past the limit is enough for Python to refuse it. */
export function encode(file, limit) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(""); // a folder, which Python calls empty
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}
