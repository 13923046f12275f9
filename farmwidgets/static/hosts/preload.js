// Fetches what a page will need while its kernel is starting.
import { ready } from "../runtime/app.js";
import { startCharts } from "../runtime/chart.js";
import "./kernel.js";
import { loadView } from "./views.js";

const lesson = location.pathname.includes("lesson");
const { styles } = await loadView(lesson ? "lesson" : "table");
await ready(...styles);
startCharts();
