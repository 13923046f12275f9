// The pupils' page.
import { mount } from "../runtime/app.js";
import { greeting } from "../rooms/seat.js";
import { socketLink } from "./socket.js";
import * as pupil from "../rooms/pupil.js";

mount(
  document.getElementById("page"),
  socketLink(`${document.body.dataset.root}farmwidgets/pupil`, greeting),
  pupil,
);
