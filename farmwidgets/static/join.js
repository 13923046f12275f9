// The pupils' page.
import { mount } from "./app.js";
import { socketLink } from "./socket.js";
import { greeting } from "./views/pupil.js";

mount(
  document.getElementById("page"),
  socketLink(`${document.body.dataset.root}farmwidgets/pupil`, greeting),
  "pupil",
);
