// Chooses the reader's language. It is ES5 but for `export`, since the loading page holds a copy of this text.

/** Returns the first language on offer that the address, the tab, the device or the browser asks for. */
export function chooseLanguage(offered) {
  var wishes = [(/[?&]lang=([^&]*)/.exec(location.search) || [])[1]];
  try {
    wishes.push(JSON.parse(sessionStorage.getItem("farmwidgets.lang")));
    wishes.push(JSON.parse(localStorage.getItem("farmwidgets.lang")));
  } catch (refused) {
    // A private window may keep nothing.
  }
  wishes = wishes.concat(navigator.languages || [navigator.language]);
  for (var index = 0; index < wishes.length; index++) {
    var wish = String(wishes[index]);
    if (offered.indexOf(wish) >= 0) return wish;
    if (offered.indexOf(wish.split("-")[0]) >= 0) return wish.split("-")[0];
  }
  return "en";
}
