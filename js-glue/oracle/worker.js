// ORACLE's own Python. It says when it is ready, and then answers each question with a column.

import { fetchParts, installPack, startPyodide } from "../boot/pyodide.js";

const SET_UP = `
import sys
from bytefall.web.packs import PackFinder
sys.meta_path.append(PackFinder())
import bytefall.games.drop.oracle.match  # now, so that the first question does not wait for it
from bytefall.games.drop.search.bot import answer
answer
`;

/** @param {Pick<Boot, "plan" | "site">} boot */
async function start(boot) {
  const pyodide = await startPyodide(boot, fetchParts(boot));
  await installPack(boot, "match", pyodide);
  const answer = pyodide.runPython(SET_UP);
  self.onmessage = ({ data }) => postMessage([data, answer(data)]);
  postMessage("ready");
}

self.onmessage = ({ data }) => start(data).catch(reportError);
