// Where a downloaded page begins. It is the checker, with a file of its own and pictures of that file's games.

import { Desk } from "./desk.js";
import { ownFile } from "./contents.js";
import { openViewer } from "./viewer.js";

new Desk(openViewer).openOwn(ownFile);
