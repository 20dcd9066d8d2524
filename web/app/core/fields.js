// What the forms call the fields that the server's refusals name.

/** @type {Record<string, [english: string, chinese: string]>} */
const FIELDS = {
  tiles: ["the map", "地图"],
  length: ["the track's length", "赛道长度"],
  setup: ["the starting position", "起始局面"],
  "options.setup": ["the starting position", "起始局面"],
  "setup.positions": ["the starting position", "起始局面"],
  options: ["the options", "规则选项"],
  seed: ["the seed", "随机种子"],
  seat: ["the seat", "座位"],
  seats: ["the list of seats", "座位"],
  hp: ["HP", "体力"],
  size: ["the board's size", "棋盘大小"],
  actions: ["the number of actions", "行动次数"],
  at: ["the step", "步数"],
  rounds: ["rounds", "轮数"],
  points: ["the result", "得分"],
  table_size: ["the size of a table", "每桌人数"],
  "clock.per_prompt_seconds": ["the time for a move", "每步秒数"],
  "clock.bank_seconds": ["the total time", "总时间"],
  "clock.increment_seconds": ["the added time", "每步加秒"],
};

/** A field that is not listed, such as an added game's, is spelled out. @param {string} sentence The server's. */
export const fieldsInEnglish = (sentence) =>
  sentence.replace(/`([^`]*)`/g, (_, name) => FIELDS[name]?.[0] ?? `“${name.replace(/([a-z])[_.]([a-z])/g, "$1 $2")}”`);

/** @param {string} sentence The server's Chinese, which leaves a field's name as it is. */
export const fieldsInChinese = (sentence) =>
  sentence.replace(/(^|：)([a-z_.]+) /g, (whole, before, name) => (FIELDS[name] ? before + FIELDS[name][1] : whole));
