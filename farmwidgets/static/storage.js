// What the browser keeps. A private window or a full disk may refuse; the page then goes on without.
function shelf(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(`farmwidgets.${key}`));
      } catch {
        return null;
      }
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

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** A file as base64. One byte past the limit is enough for Python to refuse it. */
export function encode(file, limit) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}
