// Where the stand-alone checker begins. It has no game in it, and draws no table.

import { Desk } from "./desk.js";

new Desk().draw();
