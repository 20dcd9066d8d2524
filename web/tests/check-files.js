// Runs the browser's checker with no browser, for .ci/check_dice_test.py. Each line of input is `{paths, keys}`, and is
// answered by one line: a report on each file, and on each game of an archive.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { examine, examineForks } from "../app/checker/examine.js";
import { Judge } from "../app/checker/judge.js";

/** As `fupan verify --json` names them. */
function entrantsOf({ plan, players, keys }) {
  const keyOf = ({ key, entry, isServersWord, unpublishedInRound = null }) => ({
    key,
    entry,
    servers_word: isServersWord,
    unpublished_in_round: unpublishedInRound,
  });
  return plan.signed && { entrants: [...players.keys()].map((it) => ({ entrant: it, keys: keys.of(it).map(keyOf) })) };
}

function summaries(report, judge) {
  const { verdict, findings } = judge.judge(report);
  const faults = findings.filter(({ result }) => result === "failed");
  const entries = faults.flatMap(({ entry }) => entry ?? []);
  const summary = {
    verdict,
    faults: faults.map(({ text }) => text.en),
    first_bad_entry: entries.length ? Math.min(...entries) : null,
    draws: report.draws ?? 0,
    signing: (report.log ? entrantsOf(report.log) : report.signing) ?? null,
  };
  return [...(report.games ?? []).flatMap((game) => summaries(game.report, judge)), summary];
}

for await (const line of createInterface(process.stdin)) {
  const { paths, keys } = JSON.parse(line);
  const exhibits = await Promise.all(paths.map((path) => examine(path, new Blob([readFileSync(path)]))));
  await examineForks(exhibits);
  const reports = exhibits.map(({ report }) => report);
  const judge = new Judge(reports, keys);
  console.log(JSON.stringify(reports.flatMap((report) => summaries(report, judge))));
}
