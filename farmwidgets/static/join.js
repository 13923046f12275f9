// The pupils' page.
import { mount } from "./app.js";
import { greeting } from "./class/seat.js";
import { socketLink } from "./socket.js";
import "./views/pupil.js";

mount(
  document.getElementById("page"),
  socketLink(`${document.body.dataset.root}farmwidgets/pupil`, greeting),
  "pupil",
);
