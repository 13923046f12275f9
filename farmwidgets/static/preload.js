// Fetches what a page will need while its kernel is starting.
import { ready } from "./app.js";
import { PLOTLY } from "./chart.js";
import "./kernel.js";

const lesson = location.pathname.includes("lesson");
const { styles } = await import(`./views/${lesson ? "lesson" : "table"}.js`);
ready(...styles)
  .then(() => fetch(PLOTLY, { priority: "low" }))
  .then((response) => response.blob());
