// Fetches what a page will need while its kernel is starting.
import { ready } from "../runtime/app.js";
import { plotlyAddress } from "../runtime/files.js";
import "./kernel.js";
import { loadView } from "./views.js";

const lesson = location.pathname.includes("lesson");
const { styles } = await loadView(lesson ? "lesson" : "table");
ready(...styles)
  .then(() => plotlyAddress())
  .then((address) => fetch(address, { priority: "low" }))
  .then((response) => response.blob());
